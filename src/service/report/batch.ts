import { EXPORT_FORMATS } from '../../formats';
import { findingLine, ratingRow } from '../../formats/listings';
import { isError, isFault, syntaxError, type Finding } from '../../model/finding';
import type { Job } from '../../model/job';
import type { Solver } from '../../model/kind';
import type { Message } from '../../model/message';
import { measuresOf } from '../../model/profile';
import type { CheckRecord, CountRecord, FindingRecord } from '../../model/record';
import { formatHeader, formatPuzzle } from '../../syntax/formatter';
import { parseHeader, parsePuzzle } from '../../syntax/parser';
import { EMPTY_BLOCK, type Block } from '../../syntax/scanner/block';
import { PLAIN_LENGTH } from '../../syntax/scanner/stream';
import {
  isReady,
  shapesPuzzles,
  solutionAlphabet,
  type Header,
  type Puzzle,
} from '../../syntax/tree';
import { analyse, countOf, verdictOf } from '../check/analyse';
import { assess, flawsOf, unreadyVerdict, type Assessment } from '../check/assess';
import { fingerprintOf } from '../check/fingerprint';
import { wantsOf } from '../check/stages';
import { SOLVE, addAnswer, countTo, runToEnd, tallyRun, type Tally } from './counting';
import { exportPuzzle, setFactsOf } from './exporting';
import {
  checkRecord,
  findingRecord,
  identityOf,
  positionOf,
  ratedRecord,
  type Place,
} from './records';
import { reportSteps } from './steps';
import type { Batch, BatchItem, BatchResult, Command, Entry, ExportCommand } from './types';

export function reportBatch(solver: Solver, batch: Batch): Job<BatchResult> {
  return new BatchReport(solver, batch).run();
}

function tallyOf(command: Command): Tally | undefined {
  if (command.name === 'count' && !command.json) return countTo(command.limit);
  return command.name === 'solve' && !command.json ? SOLVE : undefined;
}

function showsRatings(command: Command): boolean {
  if (command.name === 'export')
    return Boolean(command.sort ?? EXPORT_FORMATS[command.format].isRated);
  return command.name === 'rate' || command.name === 'stats';
}

function* blocksOf(item: BatchItem): Generator<{ start: number; block: Block }, void, void> {
  if (item.type === 'puzzle') return yield { start: item.line, block: item.block };
  const text = new TextDecoder().decode(item.bytes);
  for (let index = 0; index < item.count; index++) {
    const line = text.slice(index * item.stride, index * item.stride + PLAIN_LENGTH);
    yield { start: item.line + index, block: { ...EMPTY_BLOCK, lines: [line], roles: ['row'] } };
  }
}

/** Whether a bare line under these file keys is a classic puzzle. */
function leavesPuzzlesPlain(header: Header): boolean {
  return !shapesPuzzles(header) && !header.findings.some(isError);
}

/** An importer knows better than the parser why its text is no puzzle. */
function withFault(puzzle: Puzzle, fault: Message | undefined): Puzzle {
  return fault
    ? { ...puzzle, status: 'invalid', problem: null, findings: [syntaxError(puzzle.anchor, fault)] }
    : puzzle;
}

const TOP = { start: 0 };

class BatchReport {
  private readonly header: Header;
  private readonly result: BatchResult = {
    text: '',
    puzzles: 0,
    shortfalls: 0,
    complaints: [],
    measures: [],
    entries: [],
    changed: false,
  };

  constructor(
    private readonly solver: Solver,
    private readonly batch: Batch,
  ) {
    this.header = parseHeader(batch.header);
  }

  *run(): Job<BatchResult> {
    const { solver, result, header } = this;
    const { file, firstIndex, items, options } = this.batch;
    const { command } = options;
    const tally = tallyOf(command);
    if (firstIndex === 1) this.reportHeader();

    for (const item of items) {
      if (item.type === 'run' && tally && leavesPuzzlesPlain(header)) {
        yield* tallyRun(solver, item, tally, options, result);
        result.puzzles += item.count;
        continue;
      }
      for (const { start, block } of blocksOf(item)) {
        const imported = item.type === 'puzzle' ? item.imported : undefined;
        const place = {
          file,
          index: firstIndex + result.puzzles++,
          start,
          isImported: imported !== undefined,
        };
        const puzzle = withFault(parsePuzzle(block, header), imported?.fault);
        if (command.name === 'fmt') this.format(place, puzzle);
        else if (command.name === 'forms') this.addForm(place, puzzle);
        else if (tally) yield* this.tally(place, puzzle, tally);
        else if (command.name === 'count') yield* this.countAsJson(place, puzzle, command.limit);
        else yield* this.describe(place, yield* this.assess(puzzle), command);
        yield;
      }
    }
    return result;
  }

  /** The findings of the file's own keys are told once, whatever the number of puzzles. */
  private reportHeader(): void {
    const { header, result, batch } = this;
    const { command } = batch.options;
    if (command.name === 'fmt') this.addFormatted(header.block, formatHeader(header));
    if (command.name === 'export') result.set = setFactsOf(header, command);
    if (command.name === 'check' && !command.json) {
      result.text += this.listed(this.records(header.findings, TOP));
    } else if (!('json' in command && command.json) || command.name === 'count') {
      result.complaints.push(...this.records(header.findings.filter(isError), TOP));
    }
  }

  private records(
    findings: readonly Finding[],
    place: Pick<Place, 'start' | 'isImported'>,
    puzzle?: Puzzle,
  ): FindingRecord[] {
    const { language } = this.batch.options;
    return findings.map((one) => findingRecord(one, place, puzzle, language));
  }

  private listed(findings: readonly FindingRecord[]): string {
    return findings.map((finding) => findingLine(this.batch.file, finding)).join('');
  }

  private complain(place: Place, puzzle: Puzzle, findings = puzzle.findings): void {
    this.result.complaints.push(...this.records(findings.filter(isFault), place, puzzle));
  }

  private format(place: Place, puzzle: Puzzle): void {
    this.addFormatted(puzzle.block, formatPuzzle(puzzle));
    if (puzzle.status !== 'invalid') return;
    this.result.shortfalls++;
    this.complain(place, puzzle);
  }

  private addFormatted({ lines: source, last }: Block, lines: readonly string[]): void {
    const { lineEnding } = this.batch;
    const text = lines.join(lineEnding);
    this.result.text += last || lines.length === 0 ? text : text + lineEnding;
    this.result.changed ||= lines.length !== source.length || text !== source.join(lineEnding);
  }

  private *tally(place: Place, puzzle: Puzzle, tally: Tally): Job<void> {
    if (!isReady(puzzle)) {
      addAnswer(this.result, { verdict: unreadyVerdict(puzzle) });
      return this.complain(place, puzzle);
    }
    const search = this.solver.search(puzzle.problem, tally.request);
    yield* runToEnd(search, this.batch.options);
    addAnswer(this.result, tally.answer(search, solutionAlphabet(puzzle)));
  }

  private *countAsJson(place: Place, puzzle: Puzzle, limit: number): Job<void> {
    let record: CountRecord = {
      ...identityOf(place, puzzle),
      verdict: unreadyVerdict(puzzle),
      count: null,
      exact: false,
    };
    if (isReady(puzzle)) {
      const request = { limit: Math.max(limit, 2), keep: 0 };
      const search = yield* runToEnd(
        this.solver.search(puzzle.problem, request),
        this.batch.options,
      );
      const { found, exact } = countOf(search, request.limit);
      const count = search.done || found >= limit ? Math.min(found, limit) : null;
      record = { ...record, verdict: verdictOf(search), count, exact };
    } else {
      this.complain(place, puzzle);
    }
    if (record.count === null) this.result.shortfalls++;
    this.result.text += `${JSON.stringify(record)}\n`;
  }

  private *assess(puzzle: Puzzle): Job<Assessment> {
    const flaws = flawsOf(puzzle);
    if (!isReady(puzzle) || flaws.length > 0) return assess(puzzle, flaws);
    const { options } = this.batch;
    const { command, hints } = options;
    const wants = wantsOf(puzzle, {
      rating: showsRatings(command),
      unnecessary: hints,
      candidates: hints,
    });
    const question = { problem: puzzle.problem, wants, known: undefined };
    return assess(puzzle, flaws, yield* analyse(this.solver, question, options), hints);
  }

  private *describe(
    place: Place,
    assessment: Assessment,
    command: Exclude<Command, { name: 'fmt' | 'count' }>,
  ): Job<void> {
    const { result } = this;
    const { puzzle } = assessment;
    const own = this.records(assessment.findings, place, puzzle);
    // An error among the file's keys is the reason why each of its puzzles is invalid.
    const shared = this.header.findings.filter((one) => place.index === 1 || isError(one));
    const record = checkRecord(place, assessment, [...this.records(shared, TOP), ...own]);
    if (command.name === 'export') return this.export(place, assessment, record, command);

    const json = 'json' in command && command.json;
    let fallsShort = record.verdict !== 'unique';
    if (command.name === 'steps') {
      const options = { ...this.batch.options, command };
      const report = yield* reportSteps(this.solver, puzzle, record, options);
      result.text += report.text;
      fallsShort = report.fallsShort;
    } else if (command.name === 'stats') {
      if (!fallsShort) result.measures.push(measuresOf(ratedRecord(record, assessment)));
    } else if (command.name === 'rate') {
      const rated = ratedRecord(record, assessment);
      result.text += json ? `${JSON.stringify(rated)}\n` : ratingRow(rated);
    } else {
      const { length: start } = result.text;
      result.text += json ? `${JSON.stringify(record)}\n` : this.listed(own);
      if (command.name === 'check' && isReady(puzzle) && !fallsShort)
        this.addEntry(place, puzzle, start, { form: fingerprintOf(puzzle.problem) });
      if (command.name === 'check') fallsShort = record.findings.some(isFault);
    }
    if (fallsShort) result.shortfalls++;
    if (!json && command.name !== 'check' && !isReady(puzzle)) this.complain(place, puzzle);
  }

  private addForm(place: Place, puzzle: Puzzle): void {
    if (isReady(puzzle)) this.addEntry(place, puzzle, 0, { form: fingerprintOf(puzzle.problem) });
    else this.complain(place, puzzle);
  }

  private addEntry(
    place: Place,
    { anchor, title }: Puzzle,
    start: number,
    facts: Partial<Entry>,
  ): void {
    const { line, column } = positionOf(place, anchor);
    this.result.entries.push({
      line,
      column,
      title,
      start,
      end: this.result.text.length,
      ...facts,
    });
  }

  private export(
    place: Place,
    assessment: Assessment,
    record: CheckRecord,
    command: ExportCommand,
  ): void {
    const { result, header } = this;
    const { puzzle } = assessment;
    const { findings, text, ...facts } = exportPuzzle(assessment, record, {
      header,
      command,
      language: this.batch.options.language,
    });
    this.complain(place, puzzle, findings);
    if (text === undefined) return void result.shortfalls++;
    result.text += text;
    this.addEntry(place, puzzle, result.text.length - text.length, facts);
  }
}
