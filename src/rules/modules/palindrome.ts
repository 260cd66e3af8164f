import type { Relation } from '../constraints/pair';
import { pair, type RuleModule } from '../rule';

const areEqual: Relation = (first, second) => first === second;

export const palindrome: RuleModule = {
  name: 'palindrome',
  line: {
    example: 'r1c3 r2c4 r3c5',
    read: (reader) => ({ values: [], cells: reader.cells({ least: 2, isLine: true }) }),
  },
  claim: {
    en: ({ first, last }) => `the line from ${first} to ${last} reads the same both ways`,
    ja: ({ first, last }) => `${first} から ${last} の線はどちらから読んでも同じである`,
  },
  require: ({ cells }) =>
    cells
      .slice(0, cells.length >> 1)
      .map((cell, index) => pair(cell, cells[cells.length - 1 - index], areEqual)),
  step: { technique: 'line-rule', tenths: 18 },
  layer: 1,
  draw: ({ cells }, pen) => [pen.through('bulb', cells)],
};
