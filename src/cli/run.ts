import { findingLine, printable } from '../formats/listings';
import { CATALOGUES, type Catalogue, type Language } from '../messages';
import {
  DEFAULT_OPTIONS,
  Gridwright,
  type BatchResult,
  type Command,
  type Complaint,
  type Source,
} from '../service';
import { createNodeHost } from '../workers/node-host';
import { Exit, Failure } from './failure';
import { openInput } from './input';
import { fileOutput, isSameFile, standardOutput, type Output } from './output';
import { Progress } from './progress';

export interface CommonFlags {
  readonly output?: string;
  readonly jobs: number;
  readonly timeout?: number;
  readonly bandShift?: number;
  readonly budget?: number;
  readonly hints?: boolean;
}

/** One invocation: its workers, its messages and its exit status. */
export class Run {
  readonly words: Catalogue;
  shortfalls = 0;
  hasFailed = false;

  readonly service: Gridwright;
  readonly progress = new Progress();
  private puzzles = 0;

  constructor(
    private readonly flags: CommonFlags,
    readonly language: Language,
  ) {
    this.words = CATALOGUES[language];
    this.service = new Gridwright(createNodeHost(__dirname, flags.jobs));
  }

  /** Does the work, and returns the exit status. */
  async perform(work: () => Promise<void>): Promise<number> {
    try {
      await this.attempt(work);
    } finally {
      this.progress.clear();
      this.service.dispose();
    }
    if (this.hasFailed) return Exit.unusable;
    return this.shortfalls > 0 ? Exit.fellShort : Exit.fine;
  }

  /** A file that cannot be read or written is reported, and the others are still done. */
  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.hasFailed = true;
      this.tell(error.message);
    }
  }

  tell(message: string): void {
    this.progress.clear();
    process.stderr.write(`${printable(message)}\n`);
  }

  complain({ file, ...finding }: Complaint): void {
    this.progress.clear();
    process.stderr.write(findingLine(file, finding));
  }

  /** Gives `work` the output that the flags name, and keeps it only if `work` says so. */
  async withOutput(
    protectedFiles: readonly string[],
    work: (output: Output) => Promise<boolean>,
    fallback: () => Output | Promise<Output> = () => standardOutput,
  ): Promise<void> {
    const path = this.flags.output === '-' ? undefined : this.flags.output;
    for (const file of path === undefined ? [] : protectedFiles) {
      if (await isSameFile(file, path ?? '')) throw new Failure(this.words.cli.outputIsInput(file));
    }
    const output = await (path === undefined ? fallback() : fileOutput(path, this.words));
    try {
      if ((await work(output)) && !this.hasFailed) await output.commit();
    } finally {
      await output.discard();
    }
  }

  async reportEach(
    files: readonly string[],
    command: Command,
    receive: (result: BatchResult, file: string) => void | Promise<void>,
  ): Promise<void> {
    for (const file of files) {
      await this.attempt(() =>
        this.report(openInput(file, this.words), command, (result) => receive(result, file)),
      );
    }
  }

  async report(
    input: Source,
    command: Command,
    receive: (result: BatchResult) => void | Promise<void>,
  ): Promise<void> {
    const { timeout, bandShift, budget, hints = false } = this.flags;
    const options = {
      command,
      hints,
      language: this.language,
      timeoutSeconds: timeout ?? Infinity,
      bandShift: bandShift ?? DEFAULT_OPTIONS.bandShift,
      ratingBudget: budget ?? DEFAULT_OPTIONS.ratingBudget,
    };
    const before = this.puzzles;
    await this.service.report(input, options, async (result) => {
      this.puzzles += result.puzzles;
      this.shortfalls += result.shortfalls;
      const sharesTerminal = result.text !== '' && process.stdout.isTTY;
      if (sharesTerminal || result.complaints.length > 0) this.progress.clear();
      for (const complaint of result.complaints) {
        process.stderr.write(findingLine(input.file, complaint));
      }
      await receive(result);
      this.progress.show(() => this.words.cli.progress(this.puzzles));
    });
    if (this.puzzles === before && command.name !== 'fmt') {
      this.tell(this.words.cli.noPuzzles(input.file));
    }
  }
}
