// Innies and outies: a stretch of houses has a known total, and taking the rules' sums from it can
// leave a sum over a few cells.

import { leastSum } from '../../rules/constraints/combinations';
import type { LinearSum } from '../../rules/constraints/sum';
import type { Board } from './board';
import type { Rulebook } from './rulebook';

export interface ImpliedSum extends LinearSum {
  readonly houses: readonly number[];
}

/** A sum over more cells than this says little, unless they are all in one house. */
const MOST_CELLS = 6;

export function impliedSums({ board, requirements }: Rulebook, mostBoxes: number): ImpliedSum[] {
  const sums = requirements
    .flat()
    .filter((one) => one.type === 'sum')
    .filter(({ weights }) => weights.every((weight) => Math.abs(weight) === 1));
  if (sums.length === 0) return [];

  const seen = new Set(sums.map(keyOf));
  const found: ImpliedSum[] = [];
  const weights = new Int8Array(board.cellCount);
  const covered = sums.reduce((count, { cells }) => count + cells.length, 0);
  for (const houses of stretchesOf(board, mostBoxes)) {
    if (houses.length > 1 && houses.length * board.digitCount - covered > MOST_CELLS) break;
    for (const mayReachOut of [false, true]) {
      weights.fill(0);
      for (const house of houses) for (const cell of board.houses[house].cells) weights[cell] = 1;
      const { taken, removed } = takeSums(weights, sums, mayReachOut);
      const count = houses.length * board.digitCount - removed;
      const most = houses.length === 1 && !mayReachOut ? board.digitCount : MOST_CELLS;
      if (removed === 0 || count > most) continue;
      const sum = sumFrom(weights, houses.length * leastSum(board.digitCount) - taken);
      const key = keyOf(sum);
      if (seen.has(key) || (count === 0 && sum.total === 0)) continue;
      seen.add(key);
      found.push({ ...sum, houses });
    }
  }
  return found;
}

/** Adds or subtracts each sum that leaves fewer cells. Without reaching out, it must leave none of its own. */
function takeSums(
  weights: Int8Array,
  sums: readonly LinearSum[],
  mayReachOut: boolean,
): { taken: number; removed: number } {
  let taken = 0;
  let removed = 0;
  for (let before = -1; removed > before;) {
    before = removed;
    for (const { cells, weights: own, total } of sums) {
      let agreeing = 0;
      let opposing = 0;
      for (let index = 0; index < cells.length; index++) {
        const product = weights[cells[index]] * own[index];
        if (product > 0) agreeing++;
        else if (product < 0) opposing++;
      }
      const cancelled = Math.max(agreeing, opposing);
      const gain = 2 * cancelled - cells.length;
      if (gain < (mayReachOut ? 1 : cells.length) || (agreeing > 0 && opposing > 0)) continue;
      const sign = agreeing > 0 ? 1 : -1;
      for (let index = 0; index < cells.length; index++) weights[cells[index]] -= sign * own[index];
      taken += sign * total;
      removed += gain;
    }
  }
  return { taken, removed };
}

/** Written so that some weight is positive. */
function sumFrom(weights: Int8Array, total: number): LinearSum {
  const cells: number[] = [];
  for (let cell = 0; cell < weights.length; cell++) if (weights[cell] !== 0) cells.push(cell);
  const sign = weights.includes(1) ? 1 : -1;
  return { cells, weights: cells.map((cell) => sign * weights[cell]), total: sign * total + 0 };
}

function keyOf({ cells, weights, total }: LinearSum): string {
  return `${cells
    .map((cell, index) => (cell + 1) * weights[index])
    .sort()
    .join()} ${total}`;
}

/** Single houses, runs of rows or columns, and a few boxes that hang together; the smallest first. */
function stretchesOf(board: Board, mostBoxes: number): number[][] {
  const { houses } = board;
  const ofType = (...types: string[]): number[] =>
    [...houses.keys()].filter((house) => types.includes(houses[house].name.type));

  const all = [...houses.keys()].map((house) => [house]);
  for (const lines of [ofType('row'), ofType('column')]) {
    for (let first = 0; first < lines.length; first++) {
      for (let end = first + 2; end <= lines.length; end++) all.push(lines.slice(first, end));
    }
  }

  const boxes = ofType('box', 'region');
  const boxOf = (cell: number): number =>
    board.housesOf[cell].find((house) => boxes.includes(house)) ?? -1;
  const neighbours = houses.map(() => new Set<number>());
  for (const line of ofType('row', 'column')) {
    const along = houses[line].cells.map(boxOf);
    along.slice(1).forEach((box, index) => {
      neighbours[box].add(along[index]);
      neighbours[along[index]].add(box);
    });
  }
  let clusters = boxes.map((box) => [box]);
  for (let count = 2; count <= mostBoxes; count++) {
    const grown = new Map<number, number[]>();
    for (const cluster of clusters) {
      for (const box of cluster.flatMap((member) => [...neighbours[member]])) {
        const wider = [...cluster, box].sort((a, b) => a - b);
        if (!cluster.includes(box))
          grown.set(
            wider.reduce((key, one) => key * houses.length + one),
            wider,
          );
      }
    }
    all.push(...(clusters = [...grown.values()]));
  }
  return all.sort((a, b) => a.length - b.length);
}
