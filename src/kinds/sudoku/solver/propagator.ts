import type { Board } from '../board';
import { allDigits, hasSeveral } from '../masks';

/** Narrows candidates by singles and locked candidates, without allocating. */
export class Propagator {
  /** The candidates of each cell. */
  readonly masks: Int32Array;
  /** The house in which the last contradiction showed. */
  failedHouse = 0;

  private readonly full: number;
  /** Cells that are down to one digit, which their peers have yet to lose. */
  private readonly singles: Int32Array;
  private singleCount = 0;
  /** For each house, the digits that lost a place since it was last searched for singles. */
  private readonly unsearched: Int32Array;
  /** The same since its crossings were last searched. */
  private readonly uncrossed: Int32Array;
  private readonly crossingNow: Int32Array;

  constructor(private readonly board: Board) {
    this.full = allDigits(board.digitCount);
    this.masks = new Int32Array(board.cellCount).fill(this.full);
    this.singles = new Int32Array(board.cellCount);
    this.unsearched = new Int32Array(board.houses.length);
    this.uncrossed = new Int32Array(board.houses.length);
    this.crossingNow = new Int32Array(board.houses.length);
  }

  /** Takes digits from a cell; false when that leaves it none. */
  remove(cell: number, digits: number): boolean {
    const removed = this.masks[cell] & digits;
    if (removed === 0) return true;
    const left = this.masks[cell] ^ removed;
    if (left === 0) return false;
    this.masks[cell] = left;
    if (!hasSeveral(left)) this.singles[this.singleCount++] = cell;
    const houses = this.board.housesOf[cell];
    for (let index = 0; index < houses.length; index++) {
      this.unsearched[houses[index]] |= removed;
      this.uncrossed[houses[index]] |= removed;
    }
    return true;
  }

  /** Follows up every removal, cheapest deductions first; false on a contradiction. */
  settle(): boolean {
    for (;;) {
      if (!this.spreadSingles() || !this.findHiddenSingles()) break;
      if (this.singleCount > 0) continue;
      if (isClear(this.uncrossed)) return true;
      if (!this.findLockedCandidates()) break;
    }
    this.singleCount = 0;
    this.unsearched.fill(0);
    this.uncrossed.fill(0);
    return false;
  }

  private spreadSingles(): boolean {
    const { masks, board } = this;
    while (this.singleCount > 0) {
      const cell = this.singles[--this.singleCount];
      const digit = masks[cell];
      const houses = board.housesOf[cell];
      for (let index = 0; index < houses.length; index++) {
        const { cells } = board.houses[houses[index]];
        for (let place = 0; place < cells.length; place++) {
          const peer = cells[place];
          if ((masks[peer] & digit) === 0 || peer === cell) continue;
          if (!this.remove(peer, digit)) return this.failIn(houses[index]);
        }
      }
    }
    return true;
  }

  private findHiddenSingles(): boolean {
    const { masks, unsearched } = this;
    for (let house = 0; house < unsearched.length; house++) {
      if (unsearched[house] === 0) continue;
      unsearched[house] = 0;
      const { cells } = this.board.houses[house];
      let once = 0;
      let twice = 0;
      let placed = 0;
      for (let place = 0; place < cells.length; place++) {
        const mask = masks[cells[place]];
        twice |= once & mask;
        once |= mask;
        if (!hasSeveral(mask)) placed |= mask;
      }
      if (once !== this.full) return this.failIn(house);

      const hidden = once & ~twice & ~placed;
      if (hidden === 0) continue;
      for (let place = 0; place < cells.length; place++) {
        const own = masks[cells[place]] & hidden;
        if (hasSeveral(own)) return this.failIn(house);
        if (own !== 0) this.remove(cells[place], ~own);
      }
      return true;
    }
    return true;
  }

  private findLockedCandidates(): boolean {
    const { crossingNow } = this;
    const { crossings } = this.board;
    crossingNow.set(this.uncrossed);
    this.uncrossed.fill(0);
    for (let index = 0; index < crossings.length; index++) {
      const { houses, shared, rests } = crossings[index];
      const changed = crossingNow[houses[0]] | crossingNow[houses[1]];
      const inShared = changed === 0 ? 0 : changed & this.union(shared);
      if (inShared === 0) continue;
      const inFirst = this.union(rests[0]);
      const inSecond = this.union(rests[1]);
      if (!this.removeAll(rests[0], inShared & inFirst & ~inSecond)) return this.failIn(houses[0]);
      if (!this.removeAll(rests[1], inShared & inSecond & ~inFirst)) return this.failIn(houses[1]);
    }
    return true;
  }

  private union(cells: readonly number[]): number {
    let digits = 0;
    for (let index = 0; index < cells.length; index++) digits |= this.masks[cells[index]];
    return digits;
  }

  private removeAll(cells: readonly number[], digits: number): boolean {
    if (digits === 0) return true;
    for (let index = 0; index < cells.length; index++) {
      if (!this.remove(cells[index], digits)) return false;
    }
    return true;
  }

  private failIn(house: number): false {
    this.failedHouse = house;
    return false;
  }
}

function isClear(flags: Int32Array): boolean {
  for (let index = 0; index < flags.length; index++) if (flags[index] !== 0) return false;
  return true;
}
