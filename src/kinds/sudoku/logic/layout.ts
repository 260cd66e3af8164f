import type { HouseName } from '../../../model/problem';
import type { Board } from '../board';

/** A house, and where in it the cells that it shares with another one lie. */
export interface Overlap {
  readonly base: number;
  readonly cover: number;
  readonly inBase: number;
  readonly inCover: number;
}

/** Parallel lines. Place `p` of each of `bases` lies in `covers[p]`. */
export interface Weave {
  readonly bases: readonly number[];
  readonly covers: readonly number[];
}

/**
 * A board, indexed for the techniques. Where several steps are equally easy the first one found
 * is taken, and that can change a rating, so the orders here are those of Sudoku Explainer.
 */
export interface Layout {
  readonly board: Board;
  /** Boxes, columns, rows. */
  readonly scanOrder: readonly number[];
  /** For each cell: its box, row and column. */
  readonly housesOf: readonly (readonly number[])[];
  /** For each cell and each of `housesOf`, the bit of the cell's place in that house. */
  readonly placesOf: readonly (readonly number[])[];
  readonly peersOf: readonly (readonly number[])[];
  readonly overlaps: readonly Overlap[];
  readonly weaves: readonly Weave[];
  sees(cell: number, other: number): boolean;
  isBox(house: number): boolean;
  /** Whether two houses are of one type, and so share no cell. */
  areParallel(house: number, other: number): boolean;
}

type HouseType = HouseName['type'];
const SCAN_ORDER: readonly HouseType[] = ['box', 'column', 'row'];
const LINK_ORDER: readonly HouseType[] = ['box', 'row', 'column'];

const layouts = new WeakMap<Board, Layout>();

export function layoutOf(board: Board): Layout {
  let layout = layouts.get(board);
  if (!layout) layouts.set(board, (layout = buildLayout(board)));
  return layout;
}

function buildLayout(board: Board): Layout {
  const { houses, cellCount } = board;
  const ofType = (type: HouseType): number[] =>
    [...houses.keys()].filter((house) => houses[house].name.type === type);

  const linkOrder = LINK_ORDER.flatMap(ofType);
  const housesOf = board.housesOf.map((own) => linkOrder.filter((house) => own.includes(house)));
  const peersOf = housesOf.map((own, cell) =>
    [...new Set(own.flatMap((house) => houses[house].cells))].filter((peer) => peer !== cell),
  );
  const sight = new Uint8Array(cellCount * cellCount);
  peersOf.forEach((peers, cell) => peers.forEach((peer) => (sight[cell * cellCount + peer] = 1)));

  const [columns, rows] = [ofType('column'), ofType('row')];
  return {
    board,
    scanOrder: SCAN_ORDER.flatMap(ofType),
    housesOf,
    placesOf: housesOf.map((own, cell) => own.map((house) => placesIn(board, house, [cell]))),
    peersOf,
    overlaps: orderedOverlaps(board),
    weaves: [
      { bases: columns, covers: rows },
      { bases: rows, covers: columns },
    ],
    sees: (cell, other) => sight[cell * cellCount + other] === 1,
    isBox: (house) => houses[house].name.type === 'box',
    areParallel: (house, other) => houses[house].name.type === houses[other].name.type,
  };
}

function placesIn(board: Board, house: number, cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << board.houses[house].cells.indexOf(cell)), 0);
}

function orderedOverlaps(board: Board): Overlap[] {
  const rank = (house: number): number => SCAN_ORDER.indexOf(board.houses[house].name.type);
  return board.crossings
    .flatMap(({ houses: [first, second], shared }) =>
      [
        [first, second],
        [second, first],
      ].map(([base, cover]) => ({
        base,
        cover,
        inBase: placesIn(board, base, shared),
        inCover: placesIn(board, cover, shared),
      })),
    )
    .sort(
      (a, b) =>
        rank(a.base) - rank(b.base) ||
        rank(a.cover) - rank(b.cover) ||
        a.base - b.base ||
        a.cover - b.cover,
    );
}
