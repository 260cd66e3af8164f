// White and black dots, and the rules about their absence.

import type { Relation } from '../constraints/pair';
import { unmarkedPairs } from '../geometry';
import { pair, type RuleModule } from '../rule';

const areConsecutive: Relation = (first, second) => Math.abs(first - second) === 1;
const isDouble: Relation = (first, second) => first === 2 * second || second === 2 * first;
const areApart: Relation = (...digits) => !areConsecutive(...digits);
const areNeither: Relation = (...digits) => areApart(...digits) && !isDouble(...digits);

const STEP = { technique: 'neighbour-rule', tenths: 20 } as const;

function dot(name: 'white' | 'black', relation: Relation): Omit<RuleModule, 'claim'> {
  return {
    name,
    line: { example: 'r1c1 r1c2', read: (reader) => ({ values: [], cells: reader.neighbours() }) },
    require: ({ cells }) => [pair(cells[0], cells[1], relation)],
    step: STEP,
    layer: 3,
    draw: ({ cells }, pen) => [pen.disc(name, pen.between(cells), 0.12)],
  };
}

function undotted(name: string, relation: Relation): Omit<RuleModule, 'claim'> {
  return {
    name,
    require: (_, problem) =>
      unmarkedPairs(problem, ['white', 'black']).map((cells) => pair(...cells, relation)),
    step: STEP,
  };
}

export const white: RuleModule = {
  ...dot('white', areConsecutive),
  claim: {
    en: ({ first, last }) => `${first} and ${last} are consecutive`,
    ja: ({ first, last }) => `${first} と ${last} の差は 1 である`,
  },
};

export const black: RuleModule = {
  ...dot('black', isDouble),
  calculates: () => true,
  claim: {
    en: ({ first, last }) => `one of ${first} and ${last} is twice the other`,
    ja: ({ first, last }) => `${first} と ${last} の一方は他方の 2 倍である`,
  },
};

export const nonConsecutive: RuleModule = {
  ...undotted('non-consecutive', areApart),
  claim: {
    en: () => 'cells that share a side and no dot are not consecutive',
    ja: () => '点のない隣り合うマスの差は 1 にならない',
  },
};

export const allKropki: RuleModule = {
  ...undotted('all-kropki', areNeither),
  calculates: () => true,
  claim: {
    en: () => 'cells that share a side and no dot are neither consecutive nor one twice the other',
    ja: () => '点のない隣り合うマスは、差が 1 にも比が 2 倍にもならない',
  },
};
