import type { Verdict } from './analysis';
import type { KindName } from './problem';
import type { Scene } from './scene';

/** Where a walk through the solve stands. */
export interface WalkState {
  /** From 0; equal to `count` after the last step. */
  readonly index: number;
  readonly count: number;
  /** The index of the first of the hardest steps. */
  readonly hardest: number;
  readonly heading: string;
  readonly sentence: string;
  /** The step's chains, written out. */
  readonly chains: readonly string[];
}

export interface BoardState {
  /** The version of the document that this was drawn from. */
  readonly version: number;
  /** The puzzle's position in the document, from 0. */
  readonly index: number;
  readonly kind: KindName;
  readonly title: string;
  readonly verdict: Verdict | 'pending';
  readonly summary: string;
  /** What is wrong, in words, so that nothing is told by colour alone. */
  readonly remarks: readonly string[];
  /** What the picture cannot say itself. */
  readonly legends: readonly string[];
  readonly scene: Scene | null;
  readonly cursorCells: readonly number[];
  /** The index of the rule at the cursor, or of the one that the step applies. */
  readonly activeRule: number | null;
  readonly guiltyRules: readonly number[];
  readonly hasSolution: boolean;
  /** Null unless steps are shown. */
  readonly walk: WalkState | null;
  /** Which solution is shown, where they can be paged through. */
  readonly page: string | null;
}

export type ToBoard = {
  readonly type: 'show';
  readonly state: BoardState | null;
  readonly showSolution: boolean;
  readonly asGo: boolean;
};

/** What the user asks of the board. The host decides what that means for the text. */
export type Intent =
  | { readonly type: 'ready' }
  | { readonly type: 'show-solution' | 'show-steps' | 'show-go'; readonly value: boolean }
  | { readonly type: 'go-to-step'; readonly index: number }
  | { readonly type: 'move-step' | 'turn-page'; readonly by: number }
  | {
      readonly type: 'reveal-cell';
      readonly version: number;
      readonly index: number;
      readonly cell: number;
    };
