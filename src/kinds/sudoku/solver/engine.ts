import type { Search, SearchRequest } from '../../../model/job';
import type { Digits } from '../../../model/problem';
import type { Board } from '../board';
import { digitOf, maskOf } from '../masks';
import { Chooser } from './chooser';
import { Propagator } from './propagator';

const FIRST_RESTART = 64;
const RESTART_GROWTH = 1.3;
/** A node costs about one step for every four cells; setting up costs about ten nodes. */
const CELLS_PER_STEP = 4;
const START_NODES = 10;

/**
 * The general solver, for any board. It guesses a candidate and later resumes without it. A frame
 * of its stack is the candidates before a guess, followed by the guess's cell and digit.
 */
export class EngineSearch implements Search {
  done = false;
  count = 0;
  readonly solutions: Digits[] = [];

  private readonly propagator: Propagator;
  private readonly chooser: Chooser;
  private readonly frameLength: number;
  private stack: Int32Array;
  private depth = 0;
  private started = false;
  /** Whether the candidates in hand may still lead to a solution. */
  private alive = true;
  private failures = 0;
  private restartAt = FIRST_RESTART;

  constructor(
    private readonly board: Board,
    private readonly givens: Digits,
    private readonly request: SearchRequest,
  ) {
    this.propagator = new Propagator(board);
    this.chooser = new Chooser(board);
    this.frameLength = board.cellCount + 2;
    this.stack = new Int32Array(0);
  }

  step(budget: number): number {
    const stepsPerNode = Math.ceil(this.board.cellCount / CELLS_PER_STEP);
    let steps = 0;
    if (!this.started) {
      this.started = true;
      this.alive = this.placeGivens();
      steps += START_NODES * stepsPerNode;
    }
    for (; !this.done && steps < budget; steps += stepsPerNode) {
      if (!this.alive) this.backtrack();
      else if (this.chooser.choose(this.propagator.masks)) this.guess();
      else this.recordSolution();
    }
    return steps;
  }

  private placeGivens(): boolean {
    const { propagator } = this;
    const { excluding } = this.request;
    if (excluding) propagator.remove(excluding.cell, maskOf(excluding.digit));
    const fits = (digit: number, cell: number): boolean =>
      digit === 0 || propagator.remove(cell, ~maskOf(digit));
    return this.givens.every(fits) && propagator.settle();
  }

  private guess(): void {
    const { cell, digit } = this.chooser;
    const at = this.depth++ * this.frameLength;
    if (at === this.stack.length) this.growStack();
    this.stack.set(this.propagator.masks, at);
    this.stack[at + this.board.cellCount] = cell;
    this.stack[at + this.board.cellCount + 1] = digit;
    this.narrow(cell, ~digit);
  }

  private backtrack(): void {
    if (this.depth === 0) {
      this.done = true;
    } else if (this.count === 0 && this.failures >= this.restartAt) {
      // Early guesses were made with the least learned. Once a solution is counted, a restart
      // would count it again.
      this.failures = 0;
      this.restartAt *= RESTART_GROWTH;
      this.restore(0);
      this.alive = true;
    } else {
      const guessAt = this.restore(this.depth - 1);
      this.narrow(this.stack[guessAt], this.stack[guessAt + 1]);
    }
  }

  /** Returns to the candidates of a frame, and gives the offset of its guess. */
  private restore(depth: number): number {
    const { masks } = this.propagator;
    const at = depth * this.frameLength;
    for (let cell = 0; cell < masks.length; cell++) masks[cell] = this.stack[at + cell];
    this.depth = depth;
    return at + masks.length;
  }

  private narrow(cell: number, removed: number): void {
    this.propagator.remove(cell, removed);
    this.alive = this.propagator.settle();
    if (this.alive) return;
    this.failures++;
    this.chooser.blame(cell, this.propagator.failedHouse);
  }

  private recordSolution(): void {
    if (this.count < this.request.keep) {
      this.solutions.push(Uint8Array.from(this.propagator.masks, digitOf));
    }
    this.done = ++this.count >= this.request.limit;
    this.alive = false;
  }

  private growStack(): void {
    const larger = new Int32Array(Math.max(this.stack.length * 2, this.frameLength * 8));
    larger.set(this.stack);
    this.stack = larger;
  }
}
