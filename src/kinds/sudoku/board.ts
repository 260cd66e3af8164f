import type { HouseName } from '../../model/problem';

/** As many cells as there are digits, each digit standing in them once. */
export interface House {
  readonly name: HouseName;
  readonly cells: readonly number[];
}

/** Two houses that share more than one cell: what they share, and the rest of each. */
export interface Crossing {
  readonly houses: readonly [number, number];
  readonly shared: readonly number[];
  readonly rests: readonly [readonly number[], readonly number[]];
}

/** A board is cells and houses. Nothing that works on one knows its shape. */
export interface Board {
  readonly digitCount: number;
  readonly cellCount: number;
  readonly houses: readonly House[];
  /** For each cell, the indices of its houses. */
  readonly housesOf: readonly (readonly number[])[];
  /** For each cell, the other cells that share a house with it. */
  readonly peersOf: readonly (readonly number[])[];
  readonly crossings: readonly Crossing[];
}

export function createBoard(digitCount: number, cellCount: number, houses: House[]): Board {
  const housesOf = Array.from({ length: cellCount }, (): number[] => []);
  houses.forEach(({ cells }, index) => cells.forEach((cell) => housesOf[cell].push(index)));
  const peersOf = housesOf.map((indices, cell) => {
    const seen = new Set(indices.flatMap((index) => houses[index].cells));
    return [...seen].filter((other) => other !== cell);
  });
  return { digitCount, cellCount, houses, housesOf, peersOf, crossings: findCrossings(houses) };
}

function findCrossings(houses: readonly House[]): Crossing[] {
  const crossings: Crossing[] = [];
  houses.forEach((first, firstIndex) => {
    const inFirst = new Set(first.cells);
    houses.forEach((second, secondIndex) => {
      if (secondIndex <= firstIndex) return;
      const shared = second.cells.filter((cell) => inFirst.has(cell));
      if (shared.length < 2) return;
      const rest = ({ cells }: House): number[] => cells.filter((cell) => !shared.includes(cell));
      crossings.push({
        houses: [firstIndex, secondIndex],
        shared,
        rests: [rest(first), rest(second)],
      });
    });
  });
  return crossings;
}
