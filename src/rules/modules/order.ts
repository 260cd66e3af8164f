// Thermometers and greater-than signs.

import type { Relation } from '../constraints/pair';
import { offsetBetween, shareSide } from '../geometry';
import { along, distinct, pair, type RuleModule } from '../rule';

const isLess: Relation = (first, second) => first < second;

export const thermo: RuleModule = {
  name: 'thermo',
  line: {
    example: 'r1c1-r1c3 r2c4',
    read: (reader) => ({ values: [], cells: reader.cells({ least: 2, isLine: true }) }),
  },
  claim: {
    en: ({ first, last }) => `the digits rise along the thermo from ${first} to ${last}`,
    ja: ({ first, last }) => `サーモの数字は ${first} から ${last} へ増えていく`,
  },
  require: ({ cells }) => [distinct(cells), ...along(cells, isLess)],
  step: { technique: 'thermo-bounds', tenths: 18 },
  layer: 1,
  draw: ({ cells }, pen) => [pen.through('bulb', cells), pen.disc('bulb', pen.at(cells[0]), 0.39)],
};

export const greater: RuleModule = {
  name: 'greater',
  line: { example: 'r1c1 r1c2', read: (reader) => ({ values: [], cells: reader.exactly(2) }) },
  claim: {
    en: ({ first, last }) => `${first} is greater than ${last}`,
    ja: ({ first, last }) => `${first} は ${last} より大きい`,
  },
  require: ({ cells }) => [distinct(cells), pair(cells[1], cells[0], isLess)],
  step: { technique: 'neighbour-rule', tenths: 18 },
  layer: 3,
  draw({ cells }, pen) {
    const [down, right] = offsetBetween(pen.size, cells[0], cells[1]);
    const share = 0.5 + 0.08 / Math.hypot(down, right);
    const tip = pen.at(cells[0], [down * share, right * share]);
    const sign = pen.arrowhead('clue', pen.at(cells[0]), tip, 0.21, 0.045);
    const isAdjacent = shareSide(pen.size, cells[0], cells[1]);
    const ground = isAdjacent
      ? pen.disc('paper', pen.between(cells), 0.12)
      : pen.through('grey', cells, 0.02);
    return [ground, sign];
  },
};
