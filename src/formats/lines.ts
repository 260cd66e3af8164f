import { defaultBox, isVariant, shapeText } from '../model/problem';
import { spell } from '../syntax/tree';
import { alphabetOf } from '../syntax/values';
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
    const isUsual = defaultBox(size.rows)?.rows === box.rows;
    return isUsual ? undefined : { code: 'unusualBox', format: 'lines', box: shapeText(box) };
  },
  entry: (_, { size, givens }) => `${spell(givens, alphabetOf(size.rows))}\n`,
};
