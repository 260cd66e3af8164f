import { distinct, type RuleModule } from '../rule';

export const house: RuleModule = {
  name: 'house',
  line: {
    example: 'r1c1 r2c2 r3c3 r4c4',
    isUnordered: true,
    read: (reader) => ({ values: [], cells: reader.area() }),
  },
  claim: {
    en: ({ cells, list }) => `${list(cells)} differ`,
    ja: ({ cells, list }) => `${list(cells)} は重複しない`,
  },
  require: ({ cells }) => [distinct(cells)],
  layer: 0,
  draw: ({ cells }, pen) => pen.shade(cells),
};
