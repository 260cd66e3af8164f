import type { Resumable } from '../../../model/job';
import { ChainFinder } from './chains';
import { apply, type Deduction, type Metered } from './deduction';
import type { CandidateGrid } from './grid';
import { RUNGS, SCANS } from './ladder';

const takeFirst = (): boolean => true;

/** The first scan to find anything gives the step. */
export function easiestPattern(grid: CandidateGrid): Deduction | undefined {
  for (const scan of SCANS) {
    const found = scan(grid, takeFirst);
    if (found) return found;
  }
  return undefined;
}

/** Fills a grid that has one solution, always by the first technique that achieves anything. */
export class LogicalSolve implements Resumable {
  /** Whether the grid is full, or no technique finds anything. */
  done = false;
  /** In tenths: the step that is being looked for rates at least this. */
  floor = 0;

  private readonly chains: ChainFinder;
  private readonly work = this.solve();

  /** `onStep` sees each deduction before the grid changes. */
  constructor(
    readonly grid: CandidateGrid,
    private readonly onStep: (deduction: Deduction) => void,
  ) {
    this.chains = new ChainFinder(grid);
  }

  step(budget: number): number {
    let steps = 0;
    while (steps < budget && !this.done) {
      const next = this.work.next();
      if (next.done) this.done = true;
      else steps += next.value;
    }
    return steps;
  }

  /** The next deduction, which is not yet applied. */
  *next(): Metered<Deduction | undefined> {
    this.chains.gridChanged();
    for (const rung of RUNGS) {
      this.floor = rung.floor;
      const found = yield* rung.search(this.grid, this.chains);
      if (found) return found;
    }
    return undefined;
  }

  private *solve(): Metered<void> {
    const { grid } = this;
    while (grid.emptyCount > 0) {
      const found = easiestPattern(grid) ?? (yield* this.next());
      if (!found) return;
      this.floor = 0;
      this.onStep(found);
      apply(grid, found);
      yield Math.ceil((grid.cellCount * found.tenths) / 100);
    }
  }
}
