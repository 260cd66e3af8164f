import type { Instruction } from '../model/book';
import type { MessageArguments, MessageCode } from '../model/message';
import type { KindName } from '../model/problem';

export type MessageWords = {
  readonly [Code in MessageCode]: (values: MessageArguments[Code]) => string;
};

/** What the basic rules of a puzzle depend on. */
export interface BoardFacts {
  readonly first: string;
  readonly last: string;
  readonly hasRegions: boolean;
  readonly hasBoxes: boolean;
  readonly mayShareDiagonals: boolean;
}

export interface Instructions {
  /** What the game is called. */
  readonly sudoku: string;
  readonly kinds: Readonly<Record<KindName, (facts: BoardFacts) => Instruction>>;
  /** For each rule, its name; and for a rule line, what it tells a solver who sees its drawing. */
  readonly rules: Readonly<
    Record<
      string,
      readonly [name: string, text?: (look: { size: number; inPrint: boolean }) => string]
    >
  >;
}
