import { EXPORT_FORMATS, type ExportFormatName } from '../../formats';
import { findingLine, ratingRow } from '../../formats/listings';
import { isError, isFault, type Finding } from '../../model/finding';
import type { Job } from '../../model/job';
import type { Solver } from '../../model/kind';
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
import { wantsOf } from '../check/stages';
import { SOLVE, addAnswer, countTo, runToEnd, tallyRun, type Tally } from './counting';
import { checkRecord, findingRecord, identityOf, ratedRecord, type Place } from './records';
import { reportSteps } from './steps';
import type { Batch, BatchItem, BatchResult, Command } from './types';

export function reportBatch(solver: Solver, batch: Batch): Job<BatchResult> {
  return new BatchReport(solver, batch).run();
}

function tallyOf(command: Command): Tally | undefined {
  if (command.name === 'count' && !command.json) return countTo(command.limit);
  return command.name === 'solve' && !command.json ? SOLVE : undefined;
}

function showsRatings(command: Command): boolean {
  if (command.name === 'export') return EXPORT_FORMATS[command.format].isRated;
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

class BatchReport {
  private readonly header: Header;
  private readonly result: BatchResult = {
    text: '',
    puzzles: 0,
    shortfalls: 0,
    complaints: [],
    measures: [],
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
        const place = { file, index: firstIndex + result.puzzles++, start };
        const puzzle = parsePuzzle(block, header);
        if (command.name === 'fmt') this.format(place, puzzle);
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
    if (command.name === 'check' && !command.json) {
      result.text += this.listed(this.records(header.findings, 0));
    } else if (!('json' in command && command.json) || command.name === 'count') {
      result.complaints.push(...this.records(header.findings.filter(isError), 0));
    }
  }

  private records(findings: readonly Finding[], start: number, puzzle?: Puzzle): FindingRecord[] {
    const { language } = this.batch.options;
    return findings.map((one) => findingRecord(one, start, puzzle, language));
  }

  private listed(findings: readonly FindingRecord[]): string {
    return findings.map((finding) => findingLine(this.batch.file, finding)).join('');
  }

  private complain({ start }: Place, puzzle: Puzzle, findings = puzzle.findings): void {
    this.result.complaints.push(...this.records(findings.filter(isFault), start, puzzle));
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
    const own = this.records(assessment.findings, place.start, puzzle);
    // An error among the file's keys is the reason why each of its puzzles is invalid.
    const shared = this.header.findings.filter((one) => place.index === 1 || isError(one));
    const record = checkRecord(place, assessment, [...this.records(shared, 0), ...own]);
    if (command.name === 'export') return this.export(place, assessment, record, command.format);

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
      result.text += json ? `${JSON.stringify(record)}\n` : this.listed(own);
      if (command.name === 'check') fallsShort = record.findings.some(isFault);
    }
    if (fallsShort) result.shortfalls++;
    if (!json && command.name !== 'check' && !isReady(puzzle)) this.complain(place, puzzle);
  }

  private export(
    place: Place,
    assessment: Assessment,
    record: CheckRecord,
    name: ExportFormatName,
  ): void {
    const { result } = this;
    const { puzzle, verdict } = assessment;
    const format = EXPORT_FORMATS[name];
    const refusal = isReady(puzzle) ? format.refusal?.(puzzle.problem) : undefined;
    if (isReady(puzzle) && verdict === 'unique' && !refusal) {
      const entry = format.entry(ratedRecord(record, assessment), puzzle.problem);
      result.text += result.text === '' ? entry : format.separator + entry;
      return;
    }

    result.shortfalls++;
    const message = refusal ?? {
      code: 'notExported',
      title: puzzle.title,
      verdict: record.verdict,
    };
    const finding: Finding = {
      code: 'not-exported',
      severity: 'error',
      span: puzzle.anchor,
      message,
    };
    this.complain(place, puzzle, [finding, ...puzzle.findings]);
  }
}
