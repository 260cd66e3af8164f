import { upTo } from '../geometry';
import { distinct, type RuleModule } from '../rule';

type Direction = 'down' | 'up';

function diagonals(
  name: string,
  directions: readonly Direction[],
  claim: RuleModule['claim'],
): RuleModule {
  return {
    name,
    claim,
    require: (_, { size: { rows: size } }) =>
      directions.map((direction) =>
        distinct(
          upTo(size).map((row) => row * size + (direction === 'down' ? row : size - 1 - row)),
          'diagonal',
        ),
      ),
    layer: 2,
    draw: (_, pen) =>
      directions.map((direction) => {
        const [left, right] = direction === 'down' ? [0, pen.size] : [pen.size, 0];
        return pen.stroke('blue', [
          [0, left],
          [pen.size, right],
        ]);
      }),
  };
}

export const diagonal = diagonals('diagonal', ['down', 'up'], {
  en: () => 'no digit repeats on either long diagonal',
  ja: () => 'どちらの対角線でも数字は重複しない',
});

export const diagonalDown = diagonals('diagonal-down', ['down'], {
  en: () => 'no digit repeats on the diagonal from the top left',
  ja: () => '左上からの対角線で数字は重複しない',
});

export const diagonalUp = diagonals('diagonal-up', ['up'], {
  en: () => 'no digit repeats on the diagonal from the bottom left',
  ja: () => '左下からの対角線で数字は重複しない',
});
