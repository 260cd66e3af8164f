import type { ExportFormatName } from '../../formats';
import type { Language } from '../../messages';
import type { FindingRecord } from '../../model/record';
import type { Block } from '../../syntax/scanner/block';
import type { SearchOptions } from '../check/analyse';

export type Command =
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
  /** For `fmt`: whether the text differs from the source. */
  changed: boolean;
}
