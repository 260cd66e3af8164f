import type { Budget, Job } from '../../../model/job';
import type { Moment } from '../../../model/kind';
import type { Digits } from '../../../model/problem';
import type { Step, Walkthrough } from '../../../model/step';
import { digitsOf } from '../masks';
import { apply, toStep } from './deduction';
import type { CandidateGrid } from './grid';
import { LogicalSolve } from './solve';

export function* walk(grid: CandidateGrid, budget: Budget): Job<Walkthrough> {
  const steps: Step[] = [];
  yield* budget.run(new LogicalSolve(grid, (deduction) => steps.push(toStep(grid, deduction))));
  return { steps, complete: grid.emptyCount === 0 };
}

export function replay(
  grid: CandidateGrid,
  givens: Digits,
  steps: readonly Step[],
  index: number,
): Moment {
  const digits = givens.slice();
  for (const done of steps.slice(0, index)) {
    apply(grid, done);
    if (done.places) digits[done.places.cell] = done.places.digit;
  }
  const step = steps.at(index);
  const named = grid.layout.board.houses.filter(({ name }) =>
    step?.houses.some(({ type, number }) => type === name.type && number === name.number),
  );
  const inHouses = new Set(named.flatMap(({ cells }) => cells));
  return { digits, candidates: Array.from(grid.masks, digitsOf), inHouses, step };
}
