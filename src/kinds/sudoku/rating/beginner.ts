// The grades of Natsumi, Xie, Mori and Murata, "Subdivision of low difficulty for Sudoku".
// docs/grading.md gives the procedure, and says which details are the paper's and which are ours.

import type { BeginnerRating, Grade } from '../../../model/analysis';
import type { GradeOptions } from '../../../model/kind';
import type { Digits } from '../../../model/problem';
import type { Board } from '../board';
import { allDigits, digitOf, maskOf } from '../masks';

const NORMAL_ABOVE = 400;
const NORMAL_UP_TO = 500;
const LOOKS_EASY_FROM = 45;
const LOOKS_HARD_UP_TO = 39;
/** The bands were set on a board of this many cells. */
const REFERENCE_CELLS = 81;

export function gradeForBeginners(
  board: Board,
  givens: Digits,
  options: GradeOptions,
): BeginnerRating {
  const solve = new BeginnerSolve(board, givens);
  const emptyAtStart = solve.empty;
  solve.fillLastCells();
  const veryEasy = solve.empty === 0;

  for (let digit = 1, idle = 0; solve.empty > 0; digit = (digit % board.digitCount) + 1) {
    if (idle === board.digitCount) return { grade: 'beyond-basics', moves: null, guidance: null };
    const before = solve.empty;
    solve.crossHatch(digit);
    solve.fillLastCells();
    idle = solve.empty === before ? idle + 1 : 0;
  }

  const { moves } = solve;
  const guidance = emptyAtStart === 0 ? 0 : Math.round((100 * solve.guided) / emptyAtStart);
  const grade = veryEasy ? 'very-easy' : bandOf(moves, guidance, board.cellCount, options);
  return { grade, moves, guidance };
}

export function bandOf(
  moves: number,
  guidance: number,
  cellCount: number,
  { bandShift }: GradeOptions,
): Grade {
  const above = NORMAL_ABOVE + (guidance <= LOOKS_HARD_UP_TO ? bandShift : 0);
  const upTo = NORMAL_UP_TO - (guidance >= LOOKS_EASY_FROM ? bandShift : 0);
  if (moves * REFERENCE_CELLS <= above * cellCount) return 'easy';
  return moves * REFERENCE_CELLS <= upTo * cellCount ? 'normal' : 'hard';
}

/** A solve by cross-hatching and the last-cell rule alone, with its costs. */
class BeginnerSolve {
  moves = 0;
  /** Last-cell placements that were not on offer at the start. */
  guided = 0;
  empty: number;

  private readonly digits: number[];
  private readonly digitsInHouse: number[];
  private readonly emptyInHouse: number[];
  private readonly lastAtStart: ReadonlySet<number>;

  constructor(
    private readonly board: Board,
    givens: Digits,
  ) {
    this.empty = board.cellCount;
    this.digits = new Array<number>(board.cellCount).fill(0);
    this.digitsInHouse = board.houses.map(() => 0);
    this.emptyInHouse = board.houses.map(({ cells }) => cells.length);
    givens.forEach((digit, cell) => digit !== 0 && this.place(cell, digit));
    this.lastAtStart = new Set(
      this.emptyInHouse.flatMap((count, house) => (count === 1 ? [this.emptyCellOf(house)] : [])),
    );
  }

  fillLastCells(): void {
    const full = allDigits(this.board.digitCount);
    for (let house; (house = this.emptyInHouse.indexOf(1)) >= 0;) {
      const cell = this.emptyCellOf(house);
      this.place(cell, digitOf(full & ~this.digitsInHouse[house]));
      this.moves++;
      if (!this.lastAtStart.has(cell)) this.guided++;
    }
  }

  crossHatch(digit: number): void {
    const { houses, housesOf } = this.board;
    const mask = maskOf(digit);
    const lacks = (house: number): boolean => (this.digitsInHouse[house] & mask) === 0;
    const lacking = houses.filter((_, house) => lacks(house));
    if (lacking.length === 0) return;

    // Each instance costs a move for each house that it lies in.
    this.moves += houses.length - lacking.length;
    const found: number[] = [];
    for (const { cells } of lacking) {
      const open = cells.filter((cell) => this.digits[cell] === 0 && housesOf[cell].every(lacks));
      if (open.length === 1) found.push(open[0]);
    }
    for (const cell of found) if (this.digits[cell] === 0) this.place(cell, digit);
  }

  private emptyCellOf(house: number): number {
    const { cells } = this.board.houses[house];
    return cells[cells.findIndex((cell) => this.digits[cell] === 0)];
  }

  private place(cell: number, digit: number): void {
    this.digits[cell] = digit;
    this.empty--;
    for (const house of this.board.housesOf[cell]) {
      this.digitsInHouse[house] |= maskOf(digit);
      this.emptyInHouse[house]--;
    }
  }
}
