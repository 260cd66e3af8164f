import type { Relation } from '../constraints/pair';
import { along, distinct, type RuleModule } from '../rule';

const leastGap = (size: number): number => Math.ceil(size / 2);
const areFarApart: Relation = (first, second, size) => Math.abs(first - second) >= leastGap(size);

export const whisper: RuleModule = {
  name: 'whisper',
  line: {
    example: 'r1c1-r1c3 r2c4',
    write: ({ cells }) => cells,
    read: (reader) => ({
      values: [leastGap(reader.size)],
      cells: reader.cells({ least: 2, isLine: true, repeats: 'freely' }),
    }),
  },
  claim: {
    en: ({ first, last, values }) =>
      `neighbours on the line from ${first} to ${last} differ by ${values[0]} or more`,
    ja: ({ first, last, values }) =>
      `${first} から ${last} の線上で隣り合う数字の差は ${values[0]} 以上である`,
  },
  require: ({ cells }) => along(cells, areFarApart).flatMap((link) => [link, distinct(link.cells)]),
  step: { technique: 'line-rule', tenths: 20 },
  layer: 1,
  draw: ({ cells }, pen) => [pen.through('green', cells)],
};
