import type { ExportFormatName } from '../../formats';
import type { Language } from '../../messages';
import type { Measures } from '../../model/profile';
import type { FindingRecord } from '../../model/record';
import type { Block } from '../../syntax/scanner/block';
import type { SearchOptions } from '../check/analyse';

export interface StepsCommand {
  readonly name: 'steps';
  readonly json: boolean;
  readonly draw?: boolean;
  /** The number of the one step to show. */
  readonly only?: number;
}

export type Command =
  | StepsCommand
  | { readonly name: 'stats' }
  | { readonly name: 'check' | 'solve' | 'rate'; readonly json: boolean }
  | { readonly name: 'count'; readonly json: boolean; readonly limit: number }
  | { readonly name: 'fmt' }
  | { readonly name: 'export'; readonly format: ExportFormatName };

export interface ReportOptions extends SearchOptions {
  readonly command: Command;
  readonly language: Language;
}

export type BatchItem =
  | { readonly type: 'puzzle'; readonly line: number; readonly block: Block }
  | {
      readonly type: 'run';
      readonly line: number;
      readonly count: number;
      readonly stride: number;
      readonly bytes: Uint8Array;
    };

/** Consecutive puzzles of one file, with all that a worker needs to report on them. */
export interface Batch {
  readonly file: string;
  readonly lineEnding: string;
  readonly header: Block;
  /** Of the first puzzle, from 1. */
  readonly firstIndex: number;
  readonly items: readonly BatchItem[];
  readonly options: ReportOptions;
}

export interface BatchResult {
  /** What the command prints for these puzzles. */
  text: string;
  puzzles: number;
  /** How many of them did not meet the command's goal. */
  shortfalls: number;
  /** Why, where the text does not say. */
  complaints: FindingRecord[];
  /** For `stats`: those of each puzzle with a unique solution. */
  measures: Measures[];
  /** For `fmt`: whether the text differs from the source. */
  changed: boolean;
}
