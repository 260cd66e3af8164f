import { upTo } from '../geometry';
import { distinct, type RuleModule } from '../rule';

export const disjointGroups: RuleModule = {
  name: 'disjoint-groups',
  claim: {
    en: () => 'cells in the same place of their boxes differ',
    ja: () => '各ブロックの同じ位置にあるマスは重複しない',
  },
  misfit: ({ regions }) => (regions ? { code: 'needsBoxes' } : undefined),
  require(_, { size: { rows: size }, box }) {
    const placeOf = (cell: number): number =>
      (Math.floor(cell / size) % box.rows) * box.columns + ((cell % size) % box.columns);
    const cells = upTo(size * size);
    return upTo(size).map((place) =>
      distinct(
        cells.filter((cell) => placeOf(cell) === place),
        'group',
      ),
    );
  },
};
