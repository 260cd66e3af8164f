import type { Conflict } from '../../model/analysis';
import type { Budget, Job } from '../../model/job';
import type { Solver } from '../../model/kind';
import { givenCells, withoutCells, type Problem } from '../../model/problem';

/**
 * For a problem with no solution: givens that contradict each other, none of which can be left
 * out. A given is dropped only when the rest are proved impossible, so a result cut short by the
 * budget is still a true conflict.
 */
export function* findConflict(solver: Solver, problem: Problem, budget: Budget): Job<Conflict> {
  let core = problem;
  let minimal = true;
  for (const cell of givenCells(problem.givens)) {
    const rest = withoutCells(core, [cell]);
    const search = yield* budget.run(solver.search(rest, { limit: 1, keep: 0 }));
    if (!search.done) minimal = false;
    else if (search.count === 0) core = rest;
  }
  return { cells: givenCells(core.givens), minimal };
}
