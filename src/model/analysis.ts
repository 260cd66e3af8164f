import type { Digits } from './problem';
import type { Technique } from './step';

/** What a search can prove. `unknown` means that it stopped first. */
export type SearchVerdict = 'unique' | 'multiple' | 'none' | 'unknown';

/** `invalid` means that the text could not be read. */
export type Verdict = SearchVerdict | 'invalid';

export const GRADES = ['very-easy', 'easy', 'normal', 'hard', 'beyond-basics'] as const;
export type Grade = (typeof GRADES)[number];

/** Moves and guidance are null for `beyond-basics`, where the procedure gets stuck. */
export interface BeginnerRating {
  readonly grade: Grade;
  readonly moves: number | null;
  readonly guidance: number | null;
}

/** Raised whenever some puzzle's grade, SE rating or effort would come out differently. */
export const RATER_VERSION = 1;

/** What a logical solve says about a puzzle. */
export interface Difficulty {
  /** On the Sudoku Explainer scale: that of the hardest step. 0 for a full grid. */
  readonly se: number;
  /** Whether the solve filled the grid. If it did not, `se` is a lower bound. */
  readonly complete: boolean;
  /** Of the first step that rates `se`, in a complete solve. */
  readonly technique: Technique | null;
  /** Predicted minutes, from a complete solve. */
  readonly effort: number | null;
  /** The rating of each step in turn, in tenths. */
  readonly path: Uint8Array;
  /** How many steps each technique made. */
  readonly uses: Readonly<Partial<Record<Technique, number>>>;
}

export interface SolutionCount {
  readonly found: number;
  /** Whether `found` is all of them, rather than a lower bound. */
  readonly exact: boolean;
}

export interface Conflict {
  /** Givens that no solution can have together. */
  readonly cells: readonly number[];
  /** Whether every one of them was proved to be needed for that. */
  readonly minimal: boolean;
}

export interface Redundancy {
  /** Givens that can each be removed, alone, leaving the solution unique. */
  readonly cells: readonly number[];
  /** Whether every given was decided. */
  readonly complete: boolean;
}

/** What is known about a problem: the verdict first, then details as they are worked out. */
export interface Analysis {
  readonly verdict: SearchVerdict;
  /** Why the verdict is `unknown`. */
  readonly stoppedBy?: { readonly seconds: number } | { readonly failure: string };
  /** One for `unique`, two for `multiple`. */
  readonly solutions: readonly Digits[];
  readonly beginner?: BeginnerRating;
  readonly difficulty?: Difficulty;
  readonly count?: SolutionCount & { readonly limit: number };
  readonly conflict?: Conflict;
  readonly redundancy?: Redundancy;
}
