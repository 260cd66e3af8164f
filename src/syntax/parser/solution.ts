import { syntaxError, type Finding } from '../../model/finding';
import type { Block } from '../scanner/block';
import type { StatedSolution } from '../tree';
import { gridOf } from './board';
import { readDigits } from './digits';
import { readLayout } from './layout';
import { spanOn, type Entry } from './settings';
import { valueLines } from './value-lines';

export function parseSolution(
  block: Block,
  { line: keyLine, name, value }: Entry,
  alphabet: string,
): { solution: StatedSolution | null; findings: Finding[] } {
  const span = spanOn(keyLine, name);
  const isInline = value.text !== '';
  const lines = isInline ? [keyLine] : valueLines(block, keyLine);
  if (lines.length === 0) {
    return { solution: null, findings: [syntaxError(span, { code: 'missingSolution' })] };
  }

  const source = { block, lines, column: isInline ? value.start : 0, size: alphabet.length };
  const layout = readLayout(source);
  const { digits, findings: unreadable } = readDigits(layout.cells, alphabet);
  const findings = [...layout.findings, ...unreadable];
  const gap = findings.length === 0 && layout.cells.find((_, cell) => digits[cell] === 0);
  if (gap) findings.push(syntaxError(gap, { code: 'solutionHasGap' }));
  if (findings.length > 0) return { solution: null, findings };
  return { solution: { keyLine, span, grid: gridOf(source, layout), digits }, findings };
}
