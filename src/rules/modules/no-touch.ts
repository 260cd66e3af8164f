import type { RuleModule } from '../rule';

/** The one rule of queens. Their board reads it, so it asks nothing of digits. */
export const noTouch: RuleModule = {
  name: 'no-touch',
  kind: 'queens',
  claim: {
    en: () => 'queens may share a diagonal, but may not touch',
    ja: () => 'クイーンは同じ斜めの列にあってもよいが、互いに接しない',
  },
  require: () => [],
};
