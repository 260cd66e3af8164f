import type { RuleModule } from '../rule';

const ODD_DIGITS = 0x15555555;

function parity(name: 'odd' | 'even', japanese: string, digits: number): RuleModule {
  return {
    name,
    line: {
      example: 'r1c1 r2c2',
      isUnordered: true,
      read: (reader) => ({ values: [], cells: [...new Set(reader.cells({ repeats: 'freely' }))] }),
    },
    claim: {
      en: ({ cells, list }) => `${list(cells)} ${cells.length > 1 ? 'are' : 'is'} ${name}`,
      ja: ({ cells, list }) => `${list(cells)} は${japanese}である`,
    },
    calculates: () => true,
    require: ({ cells }) =>
      cells.map((cell) => ({
        type: 'other',
        cells: [cell],
        narrow: (domains) => domains.remove(cell, ~digits),
      })),
    step: { technique: 'parity', tenths: 12 },
    layer: 1,
    draw: ({ cells }, pen) =>
      cells.map((cell) =>
        name === 'odd'
          ? pen.disc('bulb', pen.at(cell), 0.39)
          : pen.rectangle('bulb', pen.at(cell), 0.74),
      ),
  };
}

export const odd = parity('odd', '奇数', ODD_DIGITS);
export const even = parity('even', '偶数', ~ODD_DIGITS);
