import type { Message } from '../model/message';
import type { Problem } from '../model/problem';
import type { RatedRecord } from '../model/record';

/** A file that is written a puzzle at a time: head, entries with separators between, tail. */
export interface ExportFormat {
  readonly extension: string;
  /** Whether its entries hold ratings, which can take long to work out. */
  readonly isRated: boolean;
  readonly head: string;
  readonly separator: string;
  readonly tail: string;
  /** Why the format cannot hold a puzzle, if it cannot. */
  refusal?(problem: Problem): Message | undefined;
  entry(record: RatedRecord, problem: Problem): string;
}

/** Puts stretches of entries, which may be written in parallel, together into one file. */
export class ExportJoiner {
  private isEmpty = true;

  constructor(private readonly format: ExportFormat) {}

  add(entries: string): string {
    if (entries === '') return '';
    const before = this.isEmpty ? this.format.head : this.format.separator;
    this.isEmpty = false;
    return before + entries;
  }

  end(): string {
    return (this.isEmpty ? this.format.head : '') + this.format.tail;
  }
}
