import { defaultBox, isVariant, shapeText } from '../model/problem';
import { spell } from '../syntax/tree';
import { usualAlphabet } from '../syntax/writer';
import type { ExportFormat } from './format';

/** A bare line can declare nothing, so it has the usual digits and needs the usual rules. */
export const lines: ExportFormat = {
  extension: 'txt',
  isRated: false,
  head: '',
  separator: '',
  tail: '',
  refusal(problem) {
    const { size, box } = problem;
    if (isVariant(problem)) return { code: 'losesRules', format: 'lines' };
    if (size.rows !== size.columns) return { code: 'losesRules', format: 'lines' };
    const isUsual = problem.kind !== 'sudoku' || defaultBox(size.rows)?.rows === box.rows;
    return isUsual ? undefined : { code: 'unusualBox', format: 'lines', box: shapeText(box) };
  },
  entry: (_, problem) => `${spell(problem.givens, usualAlphabet(problem))}\n`,
};
