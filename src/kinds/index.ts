import type { KernelBinaries, PuzzleKind, Solver } from '../model/kind';
import type { KindName, Problem } from '../model/problem';
import { sudoku } from './sudoku';

const KINDS: Partial<Record<KindName, PuzzleKind>> = { sudoku };

export function kindOf(problem: Pick<Problem, 'kind'>): PuzzleKind {
  const kind = KINDS[problem.kind];
  if (!kind) throw new Error(`No puzzle kind is registered as "${problem.kind}"`);
  return kind;
}

/** One solver for every kind, each set up when its first problem arrives. */
export function createSolver(binaries: KernelBinaries): Solver {
  const solvers: Partial<Record<KindName, Solver>> = {};
  const solverFor = ({ kind }: Pick<Problem, 'kind'>): Solver =>
    (solvers[kind] ??= kindOf({ kind }).createSolver(binaries));
  return {
    search: (problem, request) => solverFor(problem).search(problem, request),
    grade: (problem, options) => solverFor(problem).grade(problem, options),
    rate: (problem, ...rest) => solverFor(problem).rate(problem, ...rest),
    make: (recipe, ...rest) => solverFor(recipe.base).make(recipe, ...rest),
    hunt: (hunt, clues) => solverFor({ kind: 'sudoku' }).hunt(hunt, clues),
    walk: (problem, budget) => solverFor(problem).walk(problem, budget),
  };
}
