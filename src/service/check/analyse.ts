// The searches behind a verdict. They run in workers.

import { findConflict } from '../../kinds/clues/conflict';
import { findRedundant } from '../../kinds/clues/redundancy';
import type { Analysis, SearchVerdict, SolutionCount } from '../../model/analysis';
import { Budget, type Job, type Search } from '../../model/job';
import type { GradeOptions, Solver } from '../../model/kind';
import { differingCells, type Digits, type Problem } from '../../model/problem';
import type { Walkthrough } from '../../model/step';
import type { Puzzle } from '../../syntax/tree';

export interface SearchOptions extends GradeOptions {
  /** Of a worker's own time, for each stage of an analysis. May be infinite. */
  readonly timeoutSeconds: number;
  /** Millions of steps that a logical solve may take. */
  readonly ratingBudget: number;
}

export const DEFAULT_OPTIONS: SearchOptions = {
  timeoutSeconds: 10,
  bandShift: 25,
  ratingBudget: 300,
};

/** What is to be known beyond the verdict. */
export interface Wants {
  readonly countTo: number;
  readonly redundancy: boolean;
  readonly rating: boolean;
}

/** Solutions are counted this far unasked. */
const COUNT_CAP = 1000;
const SAMPLE_SIZE = 12;
/** Details that nobody asked for get about a second. */
const DETAIL_STEPS = 4_000_000;

/** What a puzzle's `expect:` lines need, and its rating if that is to be shown. */
export function wantsOf({ expectations }: Puzzle, showsRating: boolean): Wants {
  let countTo = 0;
  for (const { value } of expectations) {
    if (value.type === 'solutions') countTo = Math.max(countTo, value.bounds.most + 1);
  }
  const expects = (type: string): boolean => expectations.some(({ value }) => value.type === type);
  return { countTo, redundancy: expects('minimal'), rating: showsRating || expects('se') };
}

export type Stage = 'verdict' | 'details' | 'rating';

/** Undefined when all that is wanted is known. */
export function nextStage({ known, wants }: Omit<Question, 'problem'>): Stage | undefined {
  if (!known) return 'verdict';
  if (!hasDetails(known, wants)) return 'details';
  return wants.rating && known.verdict === 'unique' && !known.difficulty ? 'rating' : undefined;
}

function hasDetails(analysis: Analysis, wants: Wants): boolean {
  switch (analysis.verdict) {
    case 'unknown':
      return true;
    case 'none':
      return analysis.conflict !== undefined;
    case 'unique':
      return !wants.redundancy || analysis.redundancy !== undefined;
    case 'multiple': {
      const { count } = analysis;
      return count !== undefined && (count.exact || count.limit >= wants.countTo);
    }
  }
}

/** Runs work whose budgets all run out once it has had this many seconds of the thread. */
export function* withTimeLimit<Result>(
  seconds: number,
  work: (budgetOf: (steps?: number) => Budget) => Job<Result>,
): Job<Result> {
  let spent = 0;
  const job = work((steps) => new Budget(steps, () => spent > seconds * 1000));
  for (;;) {
    const started = performance.now();
    const next = job.next();
    if (next.done) return next.value;
    spent += performance.now() - started;
    yield;
  }
}

/** For a search with a limit of two or more. */
export function verdictOf({ done, count }: Search): SearchVerdict {
  if (count > 1) return 'multiple';
  if (!done) return 'unknown';
  return count === 1 ? 'unique' : 'none';
}

export function countOf(search: Search, limit: number): SolutionCount {
  return { found: search.count, exact: search.done && search.count < limit };
}

export interface Question {
  readonly problem: Problem;
  readonly wants: Wants;
  readonly known: Analysis | undefined;
}

/** Works out the next stage. */
export function advance(solver: Solver, question: Question, options: SearchOptions): Job<Analysis> {
  const { problem, known } = question;
  return withTimeLimit(options.timeoutSeconds, function* (budgetOf) {
    if (!known) return yield* decide(solver, problem, options, budgetOf());
    if (nextStage(question) === 'details') {
      return yield* explain(solver, { ...question, known }, budgetOf);
    }
    return { ...known, difficulty: yield* solver.rate(problem, budgetOf(ratingSteps(options))) };
  });
}

/** Every stage, one after the other. */
export function* analyse(
  solver: Solver,
  question: Question,
  options: SearchOptions,
): Job<Analysis> {
  let known = question.known ?? (yield* advance(solver, question, options));
  while (nextStage({ known, wants: question.wants })) {
    known = yield* advance(solver, { ...question, known }, options);
  }
  return known;
}

/** The steps of the solve that rates a problem with exactly one solution. */
export function findSteps(
  solver: Solver,
  problem: Problem,
  options: SearchOptions,
): Job<Walkthrough> {
  return withTimeLimit(options.timeoutSeconds, (budgetOf) =>
    solver.walk(problem, budgetOf(ratingSteps(options))),
  );
}

function ratingSteps({ ratingBudget }: SearchOptions): number {
  return ratingBudget * 1_000_000;
}

function* decide(
  solver: Solver,
  problem: Problem,
  options: SearchOptions,
  budget: Budget,
): Job<Analysis> {
  const search = yield* budget.run(solver.search(problem, { limit: 2, keep: 2 }));
  const verdict = verdictOf(search);
  if (verdict === 'unknown') {
    return { verdict, solutions: [], stoppedBy: { seconds: options.timeoutSeconds } };
  }
  const beginner = verdict === 'unique' ? solver.grade(problem, options) : undefined;
  return { verdict, solutions: search.solutions, beginner };
}

function* explain(
  solver: Solver,
  { problem, wants, known }: Question & { known: Analysis },
  budgetOf: (steps?: number) => Budget,
): Job<Analysis> {
  if (known.verdict === 'none') {
    return { ...known, conflict: yield* findConflict(solver, problem, budgetOf(DETAIL_STEPS)) };
  }
  if (known.verdict === 'unique') {
    return { ...known, redundancy: yield* findRedundant(solver, problem, budgetOf()) };
  }

  const request = { limit: COUNT_CAP, keep: SAMPLE_SIZE };
  const sample = yield* budgetOf(DETAIL_STEPS).run(solver.search(problem, request));
  let count = countOf(sample, COUNT_CAP);
  if (!count.exact && count.found < wants.countTo) {
    const search = solver.search(problem, { limit: wants.countTo, keep: 0 });
    count = countOf(yield* budgetOf().run(search), wants.countTo);
  }
  return {
    ...known,
    solutions: closestPair(sample.solutions) ?? known.solutions,
    count: { ...count, found: Math.max(count.found, 2), limit: wants.countTo },
  };
}

/** The fewer cells two solutions differ in, the easier it is to see why. */
function closestPair(solutions: readonly Digits[]): Digits[] | undefined {
  let closest: Digits[] | undefined;
  let fewest = Infinity;
  solutions.forEach((second, index) => {
    for (const first of solutions.slice(0, index)) {
      const { length } = differingCells(first, second);
      if (length < fewest) [closest, fewest] = [[first, second], length];
    }
  });
  return closest;
}
