import type { Difficulty, Grade, SearchVerdict, SolutionCount, Verdict } from './analysis';
import type { HouseName, Symmetry } from './problem';

type Nothing = object;

interface Mismatch {
  found: number;
  expected: number;
}

/** The arguments of each message that the core can return. The words are in `messages/`. */
export interface MessageArguments {
  unknownKey: { name: string; nearest: string };
  unknownRule: { name: string; nearest: string };
  unknownAssertion: { name: string; nearest: string };
  repeatedKey: { key: string };
  firstUse: Nothing;
  keyNeedsPuzzle: { key: string };
  strayKey: { key: string };
  strayKeyBelow: Nothing;
  badValue: { key: string; like: string };
  expectedOneOf: { choices: readonly string[] };
  missingColon: { key: string };
  ruleWithoutKey: Nothing;
  unexpectedText: Nothing;
  puzzleInComment: Nothing;
  foreignFormat: { format: 'sdk' | 'xml' | 'json' | 'link' | 'pencil-marks' };
  undecodable: Nothing;
  lineTooLong: { most: number };
  prose: { reading: 'title' | 'note' | 'header' };

  notSquare: Nothing;
  sizeRange: { least: number; most: number };
  needsBox: { size: number };
  boxArea: { box: string; size: number };
  alphabetLength: { found: number; size: number };
  otherAlphabet: { text: string; digits: string };
  numbersFromZero: { size: number };
  notADigit: { text: string; digits: string };
  lineLength: Mismatch;
  rowLength: Mismatch;
  rowCount: Mismatch;
  irregularBlank: Nothing;
  ambiguousEdge: Nothing;
  sixteenLines: Nothing;
  missingSolution: Nothing;
  solutionHasGap: Nothing;

  unsupported: { names: readonly string[] };
  timedOut: { seconds: number };
  solverFailed: { failure: string };

  repeatedDigit: { digit: string; houses: readonly HouseName[]; others: readonly string[] };
  givenAt: { digit: string; cell: string };
  deadCell: { cell: string };
  noSolution: Nothing;
  conflict: { cells: readonly string[]; minimal: boolean };
  inConflict: { digit: string; cell: string };
  severalSolutions: { count: SolutionCount; cells: readonly string[] };
  ambiguousCell: { cell: string; digits: readonly [string, string] };

  solutionDiffers: { cell: string; stated: string; actual: string; count: number };
  solutionAgainstGiven: { cell: string; stated: string; given: string };
  solutionRepeats: { cell: string; digit: string; house: HouseName };
  expectedUnique: { verdict: Exclude<SearchVerdict, 'unique' | 'unknown'> };
  expectedMinimal: { cells: readonly string[] };
  expectedSolutions: { expected: string; count: SolutionCount };
  expectedClues: { expected: string; found: number };
  expectedSymmetry: { expected: Symmetry; found: readonly Symmetry[] };
  expectedGrade: { expected: Grade; found: Grade };
  expectedRating: { expected: string; found: Pick<Difficulty, 'se' | 'complete'> };
  ratingUndecided: { least: number };
  assertionUndecided: Nothing;

  changeTo: { text: string };
  addLine: { line: string };
  addGivens: { symmetry: Symmetry | undefined };
  removeGiven: { digit: string; cell: string };
  removeRedundant: { symmetry: Symmetry | undefined };
  insertSolution: Nothing;
  correctSolution: Nothing;
  alreadyMinimal: Nothing;
  fixUndecided: Nothing;

  notExported: { title: string | null; verdict: Verdict };
  unusualBox: { format: string; box: string };
}

export type MessageCode = keyof MessageArguments;

export type Message = {
  [Code in MessageCode]: { readonly code: Code } & Readonly<MessageArguments[Code]>;
}[MessageCode];
