import { Meter, type Metered, type Resumable } from '../../../model/job';
import { ChainFinder } from './chains';
import { apply, type Deduction } from './deduction';
import type { CandidateGrid } from './grid';
import { NESTED_RUNGS, RUNGS, SCANS } from './ladder';
import { STEPS_PER_PART, easiestRuleStep, partCount } from './patterns/rules';

const takeFirst = (): boolean => true;

/** Rules are not looked at while there is a single in a box. */
const PLAINEST_TENTHS = 12;

function easiestPattern(grid: CandidateGrid): Deduction | undefined {
  let found: Deduction | undefined;
  for (const scan of SCANS) if ((found = scan(grid, takeFirst))) break;
  const tenths = found?.tenths ?? Infinity;
  if (grid.layout.rulebook.hasOnlyHouses || tenths <= PLAINEST_TENTHS) return found;
  return easiestRuleStep(grid, tenths) ?? found;
}

/** Fills a grid that has one solution, always by the first technique that achieves anything. */
export class LogicalSolve implements Resumable {
  /** Whether it is done because no technique finds anything. */
  isStalled = false;
  /** In tenths: the step that is being looked for rates at least this. */
  floor = 0;

  private readonly chains: ChainFinder;
  private readonly work = new Meter(this.solve());

  /** `onStep` sees each deduction before the grid changes. */
  constructor(
    readonly grid: CandidateGrid,
    private readonly onStep: (deduction: Deduction) => void,
    /** In tenths: it ends when a step has to rate more. */
    private readonly ceiling = Infinity,
  ) {
    this.chains = new ChainFinder(grid);
  }

  get done(): boolean {
    return this.work.done;
  }

  step(budget: number): number {
    return this.work.step(budget);
  }

  private *search(): Metered<Deduction | undefined> {
    this.chains.gridChanged();
    for (const rung of this.grid.layout.rulebook.hasOnlyHouses
      ? [...RUNGS, ...NESTED_RUNGS]
      : RUNGS) {
      this.floor = rung.floor;
      if (rung.floor > this.ceiling) return undefined;
      const found = yield* rung.search(this.grid, this.chains);
      if (found) return found;
    }
    this.isStalled = true;
    return undefined;
  }

  private *solve(): Metered<void> {
    const { grid } = this;
    while (grid.emptyCount > 0) {
      const found = easiestPattern(grid) ?? (yield* this.search());
      if (!found) return;
      this.floor = 0;
      this.onStep(found);
      if (found.tenths > this.ceiling) return;
      apply(grid, found);
      const parts = found.tenths > PLAINEST_TENTHS ? partCount(grid.layout.rulebook) : 0;
      yield Math.ceil((grid.cellCount * found.tenths) / 100) + STEPS_PER_PART * parts;
    }
  }
}
