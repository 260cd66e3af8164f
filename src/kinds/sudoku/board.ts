import type { HouseName } from '../../model/problem';
import type { Sight } from '../../rules/constraints/domains';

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
export interface Board extends Sight {
  readonly cellCount: number;
  readonly houses: readonly House[];
  /** For each cell, the indices of its houses. */
  readonly housesOf: readonly (readonly number[])[];
  readonly crossings: readonly Crossing[];
  /** Cells that hold the same digit in every full grid. */
  readonly equalPairs?: readonly (readonly number[])[];
}

/** `groups` are further cells that must differ, though they are too few to be a house. */
export function createBoard(
  digitCount: number,
  cellCount: number,
  houses: readonly House[],
  groups: readonly (readonly number[])[] = [],
): Board {
  const housesOf = Array.from({ length: cellCount }, (): number[] => []);
  const peersOf = housesOf.map((): number[] => []);
  const sight = new Uint8Array(cellCount * cellCount);
  houses.forEach(({ cells }, index) => cells.forEach((cell) => housesOf[cell].push(index)));
  for (const cells of [...houses.map((house) => house.cells), ...groups]) {
    for (const cell of cells) {
      for (let place = 0; place < cells.length; place++) {
        const other = cells[place];
        if (other === cell || sight[cell * cellCount + other] === 1) continue;
        sight[cell * cellCount + other] = 1;
        peersOf[cell].push(other);
      }
    }
  }
  const sees = (cell: number, other: number): boolean => sight[cell * cellCount + other] === 1;
  const crossings = findCrossings(houses, housesOf);
  return { digitCount, cellCount, houses, housesOf, peersOf, crossings, sees };
}

function findCrossings(houses: readonly House[], housesOf: Board['housesOf']): Crossing[] {
  const crossings: Crossing[] = [];
  const overlaps = new Uint8Array(houses.length);
  houses.forEach(({ cells }, first) => {
    overlaps.fill(0);
    for (const cell of cells) for (const house of housesOf[cell]) overlaps[house]++;
    for (let second = first + 1; second < houses.length; second++) {
      if (overlaps[second] < 2) continue;
      const shared = cells.filter((cell) => housesOf[cell].includes(second));
      const rest = (house: number): number[] =>
        houses[house].cells.filter((cell) => !shared.includes(cell));
      crossings.push({ houses: [first, second], shared, rests: [rest(first), rest(second)] });
    }
  });
  return crossings;
}
