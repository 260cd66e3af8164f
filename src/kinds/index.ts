import type { KernelBinaries, PuzzleKind, Solver } from '../model/kind';
import type { KindName, Problem } from '../model/problem';
import { sudoku } from './sudoku';

const KINDS: Partial<Record<KindName, PuzzleKind>> = { sudoku };

export function kindOf(problem: Problem): PuzzleKind {
  const kind = KINDS[problem.kind];
  if (!kind) throw new Error(`No puzzle kind is registered as "${problem.kind}"`);
  return kind;
}

/** One solver for every kind, each set up when its first problem arrives. */
export function createSolver(binaries: KernelBinaries): Solver {
  const solvers: Partial<Record<KindName, Solver>> = {};
  const solverFor = (problem: Problem): Solver =>
    (solvers[problem.kind] ??= kindOf(problem).createSolver(binaries));
  return {
    search: (problem, request) => solverFor(problem).search(problem, request),
    grade: (problem, options) => solverFor(problem).grade(problem, options),
    rate: (problem, budget) => solverFor(problem).rate(problem, budget),
    walk: (problem, budget) => solverFor(problem).walk(problem, budget),
  };
}
