import type { Verdict } from './analysis';
import type { Scene } from './scene';

export interface BoardState {
  /** The version of the document that this was drawn from. */
  readonly version: number;
  /** The puzzle's position in the document, from 0. */
  readonly index: number;
  readonly title: string;
  readonly verdict: Verdict | 'pending';
  readonly summary: string;
  /** What is wrong, in words, so that nothing is told by colour alone. */
  readonly remarks: readonly string[];
  readonly scene: Scene | null;
  readonly cursorCell: number | null;
  readonly hasSolution: boolean;
}

export type ToBoard = {
  readonly type: 'show';
  readonly state: BoardState | null;
  readonly showSolution: boolean;
};

/** What the user asks of the board. The host decides what that means for the text. */
export type Intent =
  | { readonly type: 'ready' }
  | { readonly type: 'show-solution'; readonly value: boolean }
  | {
      readonly type: 'reveal-cell';
      readonly version: number;
      readonly index: number;
      readonly cell: number;
    };
