import { defaultBox, shapeText } from '../model/problem';
import { spell } from '../syntax/tree';
import { alphabetOf } from '../syntax/values';
import type { ExportFormat } from './format';

/** A bare line can declare nothing, so it has the usual digits and needs the usual boxes. */
export const lines: ExportFormat = {
  extension: 'txt',
  isRated: false,
  head: '',
  separator: '',
  tail: '',
  refusal: ({ size, box }) =>
    defaultBox(size.rows)?.rows === box.rows
      ? undefined
      : { code: 'unusualBox', format: 'lines', box: shapeText(box) },
  entry: (_, { size, givens }) => `${spell(givens, alphabetOf(size.rows))}\n`,
};
