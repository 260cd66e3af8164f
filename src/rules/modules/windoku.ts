import { upTo } from '../geometry';
import type { RuleModule } from '../rule';

export const windoku: RuleModule = {
  name: 'windoku',
  claim: {
    en: () => 'no digit repeats in a shaded window',
    ja: () => '網掛けの窓の中で数字は重複しない',
  },
  misfit: ({ size }) =>
    Number.isInteger(Math.sqrt(size.rows)) ? undefined : { code: 'needsSquareSize' },
  require: (_, { size }) =>
    windowsOf(size.rows).map((window) => ({ type: 'distinct', house: 'window', ...window })),
  layer: 0,
  draw: (_, pen) =>
    windowsOf(pen.size).flatMap(({ cells, isImplied }) => (isImplied ? [] : pen.shade(cells))),
};

/** The lines that no window crosses make one more band each way, and its crossings are houses too. */
function windowsOf(size: number): { cells: number[]; isImplied: boolean }[] {
  const side = Math.sqrt(size);
  const bands = upTo(side - 1).map((band) =>
    upTo(side).map((line) => band * (side + 1) + 1 + line),
  );
  const gaps = upTo(side).map((gap) => gap * (side + 1));
  return [...bands, gaps].flatMap((rows) =>
    [...bands, gaps].map((columns) => ({
      cells: rows.flatMap((row) => columns.map((column) => row * size + column)),
      isImplied: rows === gaps || columns === gaps,
    })),
  );
}
