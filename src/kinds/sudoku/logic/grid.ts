import type { Digits, Placement } from '../../../model/problem';
import { allDigits, digitOf, lowestOf, maskOf } from '../masks';
import type { Layout } from './layout';

/** Pencil marks, kept both by cell and by house. A place is a position within a house. */
export class CandidateGrid {
  readonly digitCount: number;
  readonly cellCount: number;
  /** For each cell, its candidates; none once it is filled. */
  readonly masks: Int32Array;
  /** For each house, the places that are still empty. */
  readonly emptyPlaces: Int32Array;
  emptyCount = 0;

  private readonly state: Int32Array;
  private readonly places: Int32Array;

  private constructor(readonly layout: Layout) {
    const { digitCount, cellCount, houses } = layout.board;
    this.digitCount = digitCount;
    this.cellCount = cellCount;
    this.state = new Int32Array(cellCount + houses.length * (digitCount + 1));
    this.masks = this.state.subarray(0, cellCount);
    this.emptyPlaces = this.state.subarray(cellCount, cellCount + houses.length);
    this.places = this.state.subarray(cellCount + houses.length);
  }

  static of(layout: Layout, givens: Digits): CandidateGrid {
    const grid = new CandidateGrid(layout);
    const held = layout.board.houses.map(({ cells }) =>
      cells.reduce((mask, cell) => (givens[cell] === 0 ? mask : mask | maskOf(givens[cell])), 0),
    );
    for (let cell = 0; cell < grid.cellCount; cell++) {
      if (givens[cell] !== 0) continue;
      let mask = allDigits(grid.digitCount);
      for (const house of layout.housesOf[cell]) mask &= ~held[house];
      grid.open(cell, mask);
    }
    return grid;
  }

  copyFrom(other: CandidateGrid): void {
    this.state.set(other.state);
    this.emptyCount = other.emptyCount;
  }

  clone(): CandidateGrid {
    const copy = new CandidateGrid(this.layout);
    copy.copyFrom(this);
    return copy;
  }

  has(cell: number, digit: number): boolean {
    return (this.masks[cell] & maskOf(digit)) !== 0;
  }

  placesOf(house: number, digit: number): number {
    return this.places[house * this.digitCount + digit - 1];
  }

  /** The cell at the last of some places. */
  cellAt(house: number, places: number): number {
    return this.layout.board.houses[house].cells[31 - Math.clz32(places)];
  }

  cellsAt(house: number, places: number): number[] {
    const cells: number[] = [];
    for (let rest = places; rest !== 0; rest &= rest - 1) {
      cells.push(this.cellAt(house, lowestOf(rest)));
    }
    return cells;
  }

  /** The candidates of some cells that are among some digits. */
  candidatesIn(cells: readonly number[], digits: number): Placement[] {
    const found: Placement[] = [];
    for (const cell of cells) {
      for (let rest = this.masks[cell] & digits; rest !== 0; rest &= rest - 1) {
        found.push({ cell, digit: digitOf(lowestOf(rest)) });
      }
    }
    return found;
  }

  /** The empty cells that see every one of some cells. */
  commonPeers(cells: readonly number[]): number[] {
    const { layout, masks } = this;
    return layout.peersOf[cells[0]].filter(
      (peer) => masks[peer] !== 0 && cells.every((cell) => layout.sees(cell, peer)),
    );
  }

  commonHouses(cells: readonly number[]): number[] {
    const { housesOf } = this.layout;
    return housesOf[cells[0]].filter((house) =>
      cells.every((cell) => housesOf[cell].includes(house)),
    );
  }

  remove(cell: number, digit: number): void {
    const houses = this.layout.housesOf[cell];
    const places = this.layout.placesOf[cell];
    this.masks[cell] &= ~maskOf(digit);
    for (let index = 0; index < houses.length; index++) {
      this.places[houses[index] * this.digitCount + digit - 1] &= ~places[index];
    }
  }

  place(cell: number, digit: number): void {
    while (this.masks[cell] !== 0) this.remove(cell, digitOf(this.masks[cell]));
    const houses = this.layout.housesOf[cell];
    for (let index = 0; index < houses.length; index++) {
      const house = houses[index];
      this.emptyPlaces[house] &= ~this.layout.placesOf[cell][index];
      for (let places; (places = this.placesOf(house, digit)) !== 0;) {
        this.remove(this.cellAt(house, places), digit);
      }
    }
    this.emptyCount--;
  }

  private open(cell: number, mask: number): void {
    const houses = this.layout.housesOf[cell];
    this.masks[cell] = mask;
    this.emptyCount++;
    for (let index = 0; index < houses.length; index++) {
      const place = this.layout.placesOf[cell][index];
      this.emptyPlaces[houses[index]] |= place;
      for (let rest = mask; rest !== 0; rest &= rest - 1) {
        this.places[houses[index] * this.digitCount + digitOf(lowestOf(rest)) - 1] |= place;
      }
    }
  }
}
