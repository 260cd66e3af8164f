import { pairsApart, type Offset } from '../geometry';
import { distinct, type RuleModule } from '../rule';

/** Half of the piece's moves: the rest lead back. */
function anti(piece: string, japanese: string, moves: readonly Offset[]): RuleModule {
  return {
    name: `anti-${piece}`,
    claim: {
      en: () => `cells a ${piece}'s move apart differ`,
      ja: () => `${japanese}の一手で届くマスは重複しない`,
    },
    require: (_, { size }) => pairsApart(size.rows, moves).map((cells) => distinct(cells)),
  };
}

export const antiKnight = anti('knight', 'ナイト', [
  [1, -2],
  [1, 2],
  [2, -1],
  [2, 1],
]);
export const antiKing = anti('king', 'キング', [
  [1, -1],
  [1, 1],
]);
