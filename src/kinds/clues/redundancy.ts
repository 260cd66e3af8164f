import type { Redundancy } from '../../model/analysis';
import type { Budget, Job } from '../../model/job';
import type { Solver } from '../../model/kind';
import { givenCells, withoutCells, type Problem } from '../../model/problem';

/**
 * Whether a problem with one solution keeps it unique without these givens; undefined when the
 * budget runs out. A second solution would have to differ in one of them.
 */
export function* canRemove(
  solver: Solver,
  problem: Problem,
  cells: readonly number[],
  budget: Budget,
): Job<boolean | undefined> {
  const rest = withoutCells(problem, cells);
  for (const cell of cells) {
    const excluding = { cell, digit: problem.givens[cell] };
    const search = yield* budget.run(solver.search(rest, { limit: 1, keep: 0, excluding }));
    if (!search.done) return undefined;
    if (search.count > 0) return false;
  }
  return true;
}

/** The givens of a unique problem that could each go, the others staying. */
export function* findRedundant(solver: Solver, problem: Problem, budget: Budget): Job<Redundancy> {
  const cells: number[] = [];
  for (const cell of givenCells(problem.givens)) {
    const removable = yield* canRemove(solver, problem, [cell], budget);
    if (removable === undefined) return { cells, complete: false };
    if (removable) cells.push(cell);
  }
  return { cells, complete: true };
}

/**
 * Removes groups of givens from a unique problem, in order, until no group that is left can go.
 * Returns the cells removed, or undefined when the budget runs out.
 */
export function* prune(
  solver: Solver,
  problem: Problem,
  groups: readonly (readonly number[])[],
  budget: Budget,
): Job<number[] | undefined> {
  const removed: number[] = [];
  for (const group of groups) {
    const removable = yield* canRemove(solver, withoutCells(problem, removed), group, budget);
    if (removable === undefined) return undefined;
    if (removable) removed.push(...group);
  }
  return removed;
}
