import {
  MARK_SYMBOLS,
  defaultBox,
  inRows,
  shapeText,
  takesMarks,
  type Problem,
  type Rule,
} from '../model/problem';
import { splitLines } from '../model/text';
import { valueOf } from '../rules/words';
import { drawGrid } from './grid-text';
import { mayRepeat } from './keys';
import { alphabetOf } from './values';

const USUAL_SIZE = 9;

export function ruleLineOf(rule: Rule, alphabet: string): string {
  return `${rule.name}: ${valueOf(rule, alphabet)}`;
}

export function ruleLinesOf(problem: Problem): string[] {
  return (problem.rules ?? [])
    .filter(({ cells }) => cells.length > 0)
    .map((rule) => ruleLineOf(rule, usualAlphabet(problem)));
}

/** Free text under a key, with a line for each of its own. */
export function textLines(key: string, text: string | null | undefined): string[] {
  const lines = splitLines(text ?? '')
    .map((line) => line.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim())
    .filter(Boolean);
  return (mayRepeat(key) || lines.length === 0 ? lines : [lines.join(' ')]).map(
    (line) => `${key}: ${line}`,
  );
}

export function regionLetters(regions: Uint8Array): string {
  return String.fromCharCode(...regions.map((region) => 'A'.charCodeAt(0) + region));
}

export function regionLinesOf(problem: Problem): string[] {
  if (!problem.regions) return [];
  return [
    'regions:',
    ...inRows(problem, [...regionLetters(problem.regions)]).map((row) => row.join('')),
  ];
}

/** The symbols that need no `digits:`. */
export function usualAlphabet({ kind, size }: Problem): string {
  return MARK_SYMBOLS[kind] ?? alphabetOf(size.rows);
}

/** A problem in the canonical layout, with an empty line after it. `keys` go under its title. */
export function writePuzzle(
  problem: Problem,
  title: string | undefined,
  keys: readonly string[] = [],
): string {
  const { kind, size, box, givens, regions, rules = [] } = problem;
  const names = rules.filter(({ cells }) => cells.length === 0).map(({ name }) => name);
  const hasUsualBox = kind !== 'sudoku' || regions || defaultBox(size.rows)?.rows === box.rows;
  const lines = [
    textLines('puzzle', title).at(0) ?? 'puzzle:',
    ...keys,
    ...(kind === 'sudoku' ? [] : [`kind: ${kind}`]),
    ...(size.rows === USUAL_SIZE && !takesMarks(problem)
      ? []
      : [`size: ${size.rows === size.columns ? size.rows : shapeText(size)}`]),
    ...(hasUsualBox ? [] : [`box: ${shapeText(box)}`]),
    ...(names.length > 0 ? [`rules: ${names.join(', ')}`] : []),
    ...regionLinesOf(problem),
    ...ruleLinesOf(problem),
    ...drawGrid(givens, { alphabet: usualAlphabet(problem), board: problem }),
  ];
  return `${lines.join('\n')}\n\n`;
}
