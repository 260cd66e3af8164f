import type { Severity } from '../model/finding';
import type { Message } from '../model/message';
import { squareCellName } from '../model/problem';
import { offsetBetween, shareSide, touch, upTo } from './geometry';

/** Columns within a rule's value. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface Remark extends Stretch {
  readonly severity: Severity;
  readonly message: Message;
}

/** Ends the reading of a rule. Its remark says why. */
export class Unreadable extends Error {}

interface Word extends Stretch {
  readonly text: string;
}

/** A cell's name or a run, and the cells that it stands for. */
export interface Mention extends Stretch {
  readonly cells: readonly number[];
}

interface CellOptions {
  readonly least?: number;
  /** Each cell must be a king's move from the one before. */
  readonly isLine?: boolean;
  /** `closing` lets a line end where it began. */
  readonly repeats?: 'never' | 'closing' | 'freely';
}

const WORD = /=|(?:r\d+c\d+\s*[-~]\s*)+r\d+c\d+(?![^\s,;=])|[^\s,;=]+/gi;
const RUN = /^r\d+c\d+(?:\s*[-~]\s*r\d+c\d+)*$/i;

/** Reads the value of a rule line from left to right. */
export class RuleReader {
  readonly remarks: Remark[] = [];
  readonly mentions: Mention[] = [];
  readonly size: number;

  private readonly words: Word[];

  /** `like` is a whole line to show when this one makes no sense. */
  constructor(
    private readonly value: string,
    readonly alphabet: string,
    private readonly like: string,
  ) {
    this.size = alphabet.length;
    this.words = Array.from(value.matchAll(WORD), ({ 0: text, index: start }) => ({
      text,
      start,
      end: start + text.length,
    }));
  }

  /** The next word, if it has this form. */
  take(form: RegExp): Word | undefined {
    return form.test(this.words.at(0)?.text ?? '') ? this.words.shift() : undefined;
  }

  optionalNumber(): number[] {
    const word = this.take(/^\d{1,9}$/);
    return word ? [Number(word.text)] : [];
  }

  number(): number {
    return this.optionalNumber().at(0) ?? this.expected('number');
  }

  cells({ least = 1, isLine = false, repeats = 'never' }: CellOptions = {}): number[] {
    const cells: number[] = [];
    let wasRun = false;
    for (let word; (word = this.take(RUN));) {
      const mention = this.mention(word);
      const isRun = mention.cells.length > 1;
      // Two runs may both name the corner where they meet.
      const joins = (isRun || wasRun) && mention.cells[0] === cells.at(-1);
      for (const cell of mention.cells.slice(joins ? 1 : 0)) {
        const before = cells.at(-1);
        const closes =
          cell === cells[0] && cell === mention.cells.at(-1) && this.words.length === 0;
        const mayRepeat = repeats === 'freely' || (repeats === 'closing' && closes);
        if (cells.includes(cell) && (!mayRepeat || (isLine && cell === before))) {
          this.fail({ code: 'repeatedCell', cell: this.nameOf(cell) }, word);
        }
        if (isLine && before !== undefined) this.mustTouch(before, cell, word);
        cells.push(cell);
      }
      wasRun = isRun;
    }
    return cells.length < least ? this.expected('cell') : cells;
  }

  /** Cells in no order, where a diagonal run is more likely a rectangle that was meant. */
  area(): number[] {
    const cells = this.cells();
    for (const mention of this.mentions) {
      const isDiagonal = mention.cells.some(
        (cell, index) => index > 0 && !shareSide(this.size, mention.cells[index - 1], cell),
      );
      if (isDiagonal) this.remark('warning', { code: 'diagonalRun' }, mention);
    }
    return cells;
  }

  exactly(count: number): number[] {
    const cells = this.cells({ least: count });
    if (cells.length > count)
      this.fail({ code: 'cellCount', found: cells.length, expected: count });
    return cells;
  }

  neighbours(): number[] {
    const cells = this.exactly(2);
    if (shareSide(this.size, cells[0], cells[1])) return cells;
    return this.fail({ code: 'notNeighbours', cells: cells.map(this.nameOf) });
  }

  mustTouch(from: number, to: number, where?: Stretch): void {
    if (touch(this.size, from, to)) return;
    this.fail({ code: 'lineGap', from: this.nameOf(from), to: this.nameOf(to) }, where);
  }

  end(): void {
    if (this.words.length > 0) this.expected(this.mentions.length > 0 ? 'cell' : 'end');
  }

  readonly nameOf = (cell: number): string =>
    squareCellName({ size: { rows: this.size, columns: this.size } }, cell);

  expected(what: 'cell' | 'number' | 'digit' | 'row' | 'end'): never {
    const word = this.words.at(0);
    return this.fail(
      { code: 'ruleExpects', what, found: word?.text ?? null, like: this.like },
      word,
    );
  }

  remark(severity: Severity, message: Message, where?: Stretch): void {
    const { start = 0, end = this.value.length } = where ?? {};
    this.remarks.push({ severity, message, start, end });
  }

  fail(message: Message, where?: Stretch): never {
    this.remark('error', message, where);
    throw new Unreadable();
  }

  private mention(word: Word): Mention {
    const { size } = this;
    const cells: number[] = [];
    for (const { 0: name, 1: row, 2: column, index } of word.text.matchAll(/r(\d+)c(\d+)/gi)) {
      if ([row, column].some((number) => Number(number) < 1 || Number(number) > size)) {
        const start = word.start + index;
        this.fail({ code: 'offBoard', name, size }, { start, end: start + name.length });
      }
      const cell = (Number(row) - 1) * size + Number(column) - 1;
      cells.push(
        ...(cells.length === 0 ? [cell] : this.runAfter(cells[cells.length - 1], cell, word)),
      );
    }
    const mention = { start: word.start, end: word.end, cells };
    this.mentions.push(mention);
    return mention;
  }

  private runAfter(from: number, to: number, where: Stretch): number[] {
    const [rows, columns] = offsetBetween(this.size, from, to).map(Math.abs);
    if (rows > 0 && columns > 0 && rows !== columns) {
      this.fail({ code: 'crookedRun', from: this.nameOf(from), to: this.nameOf(to) }, where);
    }
    const length = Math.max(rows, columns);
    return upTo(length).map((index) => from + ((to - from) / length) * (index + 1));
  }
}
