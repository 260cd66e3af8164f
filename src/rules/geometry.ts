// Cells of a square grid, by its size.

import type { Problem } from '../model/problem';

export type Offset = readonly [rows: number, columns: number];

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function offsetBetween(size: number, from: number, to: number): Offset {
  return [Math.floor(to / size) - Math.floor(from / size), (to % size) - (from % size)];
}

/** Undefined off the board. */
export function shifted(size: number, cell: number, [rows, columns]: Offset): number | undefined {
  const [row, column] = [Math.floor(cell / size) + rows, (cell % size) + columns];
  return Math.min(row, column) < 0 || Math.max(row, column) >= size
    ? undefined
    : row * size + column;
}

export function touch(size: number, first: number, second: number): boolean {
  return Math.max(...offsetBetween(size, first, second).map(Math.abs)) === 1;
}

export function shareSide(size: number, first: number, second: number): boolean {
  return Math.hypot(...offsetBetween(size, first, second)) === 1;
}

/** Every two cells that are one of these offsets apart. */
export function pairsApart(size: number, offsets: readonly Offset[]): [number, number][] {
  const pairs: [number, number][] = [];
  for (let cell = 0; cell < size * size; cell++) {
    for (const offset of offsets) {
      const other = shifted(size, cell, offset);
      if (other !== undefined) pairs.push([cell, other]);
    }
  }
  return pairs;
}

/** The cells that share a side, and have none of these rules between them. */
export function unmarkedPairs(
  { size, rules = [] }: Problem,
  marks: readonly string[],
): [number, number][] {
  const keyOf = (cells: readonly number[]): number =>
    Math.min(...cells) * size.rows ** 2 + Math.max(...cells);
  const marked = new Set(
    rules.filter(({ name }) => marks.includes(name)).map(({ cells }) => keyOf(cells)),
  );
  return pairsApart(size.rows, [
    [0, 1],
    [1, 0],
  ]).filter((cells) => !marked.has(keyOf(cells)));
}

/** The cells that share a side with this one. */
export function neighboursOf(size: number, cell: number): number[] {
  const sides = [
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
  ] as const;
  return sides.flatMap((side) => shifted(size, cell, side) ?? []);
}
