import type { Relation } from '../constraints/pair';
import { unmarkedPairs } from '../geometry';
import { pair, sumOf, type RuleModule } from '../rule';

const STEP = { technique: 'neighbour-rule', tenths: 20 } as const;

function numeral(name: string, sum: number): RuleModule {
  return {
    name,
    line: { example: 'r1c1 r1c2', read: (reader) => ({ values: [], cells: reader.neighbours() }) },
    claim: {
      en: ({ first, last }) => `${first} and ${last} add up to ${sum}`,
      ja: ({ first, last }) => `${first} と ${last} の合計は ${sum} である`,
    },
    calculates: () => true,
    require: ({ cells }) => [sumOf(cells, sum)],
    step: STEP,
    layer: 3,
    draw: ({ cells }, pen) => [
      pen.disc('paper', pen.between(cells), 0.15),
      pen.text(name.toUpperCase(), pen.between(cells), 0.32),
    ],
  };
}

export const x = numeral('x', 10);
export const v = numeral('v', 5);

const makeNeither: Relation = (first, second) => first + second !== 5 && first + second !== 10;

export const allXv: RuleModule = {
  name: 'all-xv',
  claim: {
    en: () => 'cells that share a side and no letter add up to neither 5 nor 10',
    ja: () => '文字のない隣り合うマスの合計は 5 にも 10 にもならない',
  },
  calculates: () => true,
  require: (_, problem) =>
    unmarkedPairs(problem, ['x', 'v']).map((cells) => pair(...cells, makeNeither)),
  step: STEP,
};
