import type { Point } from '../../model/scene';
import { shifted, type Offset } from '../geometry';
import { sumOf, type RuleModule } from '../rule';

export const littleKiller: RuleModule = {
  name: 'little-killer',
  line: {
    example: '7 r1c3-r3c1',
    write: ({ values, first, last }) => [
      ...values.map(String),
      first === last ? first : `${first}-${last}`,
    ],
    read(reader) {
      const values = [reader.number()];
      const cells = reader.cells({ isLine: true });
      // Part of a diagonal could mean just those cells, or all the way along.
      if (!headingOf(cells, reader.size)) reader.fail({ code: 'wholeDiagonal' });
      return { values, cells };
    },
  },
  claim: {
    en: ({ first, last, values }) =>
      `the diagonal from ${first} to ${last} adds up to ${values[0]}`,
    ja: ({ first, last, values }) => `${first} から ${last} の斜めの合計は ${values[0]} である`,
  },
  calculates: () => true,
  require: ({ cells, values }) => [sumOf(cells, values[0])],
  step: { technique: 'sum-bounds', tenths: 24 },
  layer: 3,
  draw({ cells, values }, pen) {
    const [down, right] = headingOf(cells, pen.size) ?? [1, 1];
    const back = (steps: number): Point => pen.at(cells[0], [-steps * down, -steps * right]);
    return [
      pen.text(String(values[0]), back(1.04), 0.38),
      pen.stroke('clue', [back(0.8), back(0.57)], 0.03),
      pen.arrowhead('clue', back(0.8), back(0.57), 0.13, 0.03),
    ];
  },
};

const HEADINGS: readonly Offset[] = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Undefined unless the cells are a diagonal from edge to edge. */
export function headingOf(cells: readonly number[], size: number): Offset | undefined {
  return HEADINGS.find(
    ([down, right]) =>
      shifted(size, cells[0], [-down, -right]) === undefined &&
      cells.every((cell, index) => shifted(size, cell, [down, right]) === cells.at(index + 1)),
  );
}
