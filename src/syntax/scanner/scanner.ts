import { affectsVerdict, takesGrid } from '../keys';
import { EMPTY_BLOCK, type Block, type Role } from './block';
import { cutGrids } from './cut';
import { declare, type Declared } from './declared';
import type { LineReader } from './reader';
import { Gap, Rows } from './rows';

/**
 * Splits off the next puzzle, with any others that cannot be told apart without it. The result
 * depends only on the lines from `start` to the reader's horizon, which is what lets the editor
 * rescan after an edit and the command line scan a stream. Empty when no puzzle is left.
 */
export function scanGroup(reader: LineReader, start: number, fileLevel: Declared): Block[] {
  return new GroupScanner(reader, start, fileLevel).scan();
}

/** The lines above the first grid or `puzzle:`, and what their keys declare. */
export function scanPreamble(reader: LineReader): { roles: Role[]; declared: Declared } {
  return new GroupScanner(reader, 0, {}).scanPreamble();
}

/** The line at which a block begins, if its first key or grid is at `line`. */
export function aboveComments(reader: LineReader, line: number, floor: number): number {
  let start = line;
  while (start > floor && reader.at(start - 1)?.type === 'comment') start--;
  return start;
}

interface Ending {
  readonly line: number;
  readonly doubted?: boolean;
}

/** How a grid stands to the next. */
interface Tail {
  /** No key or title lies between them. */
  readonly adjoins: boolean;
  /** Nor does a blank line. */
  readonly touches: boolean;
  readonly hasStray: boolean;
}

class GroupScanner {
  /** From `start`. */
  private readonly roles: Role[] = [];
  private readonly strays = new Set<number>();
  private readonly endings: Ending[] = [];
  private fragile = false;
  private declared: Declared;

  constructor(
    private readonly reader: LineReader,
    private readonly start: number,
    private readonly fileLevel: Declared,
  ) {
    this.declared = fileLevel;
  }

  scanPreamble(): { roles: Role[]; declared: Declared } {
    return { roles: this.roles.slice(0, this.readKeys(0)), declared: this.declared };
  }

  scan(): Block[] {
    let line = this.start;
    for (let goesOn = true; goesOn;) {
      this.declared = this.fileLevel;
      const gridStart = this.readLead(line);
      if (!this.reader.at(gridStart) || this.reader.isPuzzleKey(gridStart)) {
        if (this.find(line, gridStart, isContent) < gridStart) this.endBefore(gridStart, line);
        break;
      }
      const { end, misshapen } = this.readGrids(gridStart);
      const { adjoins, touches, hasStray } = this.readTail(end);
      goesOn = hasStray || (misshapen && adjoins) || (this.fragile && touches);
      this.fragile ||= goesOn;
      line = this.endings[this.endings.length - 1].line;
    }
    return this.blocks();
  }

  private blocks(): Block[] {
    const { reader, start, fragile } = this;
    for (const line of this.strays) if (this.roleAt(line) === 'key') this.assign(line, 'stray');
    return this.endings.map(({ line: end, doubted = false }, index) => {
      const first = index === 0 ? start : this.endings[index - 1].line;
      const lines = reader.lines.slice(first, end);
      const roles = this.roles.slice(first - start, end - start);
      return { ...EMPTY_BLOCK, lines, roles, doubted, fragile, last: !reader.at(end) };
    });
  }

  /** Reads what stands above a puzzle's grid, `puzzle:` included. */
  private readLead(from: number): number {
    const next = this.readKeys(from);
    const opensHere = this.reader.isPuzzleKey(next) && this.find(from, next, isContent) === next;
    if (!opensHere) return next;
    this.assign(next, 'key');
    return this.readKeys(next + 1);
  }

  /** Reads up to the next grid, `puzzle:` or the end, and returns that line. */
  private readKeys(from: number): number {
    const { reader } = this;
    let index = from;
    for (let line; (line = reader.at(index)) && !reader.isPuzzleKey(index);) {
      if (line.type === 'whole' || (line.type === 'row' && !line.otherwise)) break;
      if (line.type === 'row' || (line.type === 'prose' && this.declared.freeform)) {
        const rows = new Rows(reader, index, this.declared);
        const firstRow = rows.at(0)?.line;
        // A grid starts only at a line that is a row when the rows are read from that very line.
        if (firstRow === index) break;
        const end = firstRow ?? index + rows.roles.size;
        this.adopt(rows, index, end);
        if (end === index) this.assign(index, 'prose');
        index = Math.max(end, index + 1);
        continue;
      }
      this.assign(index++, line.type);
      if (line.type !== 'key') continue;
      this.declared = declare(this.declared, line);
      if (takesGrid(line.key) && line.value.text === '') index = this.readValue(index, line.key);
    }
    return index;
  }

  /** Reads the grid under `solution:` or `regions:`, if there is one. */
  private readValue(from: number, key: string): number {
    const { reader } = this;
    if (key === 'regions') return this.readRegions(from);
    if (reader.at(from)?.type === 'whole') return this.assign(from, 'value');
    const rows = new Rows(reader, from, this.declared);
    if (!rows.at(0)) return from;
    const end = this.endOf(rows, cutGrids(rows, 0, this.declared).height - 1);
    this.adopt(rows, from, end, 'value');
    return end;
  }

  /** Regions are named by any letters, so their rows cannot be told from prose: all lines count. */
  private readRegions(from: number): number {
    const { reader } = this;
    const isText = (index: number): boolean =>
      ['row', 'prose', 'junk', 'whole'].includes(reader.at(index)?.type ?? '');
    if (!isText(from) && reader.at(from)?.type !== 'border') return from;
    let index = from;
    let size: number | undefined;
    for (let rows = 0; rows < (size ?? 1); index++) {
      const type = reader.at(index)?.type;
      if (type === 'whole' && rows > 0) break;
      if (isText(index)) {
        size ??= type === 'whole' ? 1 : reader.lines[index].replace(/#.*|\W/g, '').length;
        this.assign(index, 'value');
        rows++;
      } else if (
        type === 'border' ||
        type === 'comment' ||
        (type === 'blank' && isText(index + 1))
      ) {
        this.assign(index, type);
      } else {
        break;
      }
    }
    return index;
  }

  /** Reads grids up to the end of a paragraph, and ends a block after each but the last. */
  private readGrids(from: number): { end: number; misshapen: boolean } {
    if (this.reader.at(from)?.type === 'whole') {
      return { end: this.assign(from, 'row'), misshapen: false };
    }
    const rows = new Rows(this.reader, from, this.declared);
    let declared = this.declared;
    let next = 0;
    let end = from;
    for (;;) {
      const { count, height, misshapen } = cutGrids(rows, next, declared);
      this.fragile ||= misshapen && (next > 0 || count > 1);
      for (let grid = 0; grid < count; grid++) {
        if (next > 0) this.endings.push({ line: this.pastBlanks(rows, end) });
        next += height;
        end = this.endOf(rows, next - 1);
      }
      declared = this.fileLevel;
      const gap = rows.gapBefore(next);
      // What the rows were settled to be holds only for grids of the same size.
      const isAlike = rows.at(next)?.width === rows.at(next - 1)?.width;
      const goesOn = isAlike && (gap < Gap.borders || this.isOptional(rows, end));
      this.fragile ||= misshapen && goesOn;
      if (goesOn) continue;
      while (this.isOptional(rows, end)) end++;
      this.adopt(rows, from, end);
      return { end, misshapen };
    }
  }

  /** Whether a line could have been an empty row, and was found not to be one. */
  private isOptional(rows: Rows, line: number): boolean {
    const role = rows.roles.get(line);
    return role !== undefined && role !== 'row' && this.reader.at(line)?.type === 'row';
  }

  private pastBlanks(rows: Rows, from: number): number {
    let line = from;
    while (rows.roles.get(line) === 'blank') line++;
    return line;
  }

  /** The line after a row and the border under it, if it has one. */
  private endOf(rows: Rows, index: number): number {
    const below = (rows.at(index)?.line ?? 0) + 1;
    rows.at(index + 1);
    return rows.roles.get(below) === 'border' ? below + 1 : below;
  }

  /** Shares out the lines between a grid and whatever comes next, and ends the grid's block. */
  private readTail(from: number): Tail {
    this.declared = this.fileLevel;
    const next = this.readKeys(from);
    if (!this.reader.at(next) || this.reader.isPuzzleKey(next)) {
      this.endBefore(next, from);
      return { adjoins: false, touches: false, hasStray: false };
    }

    // Keys up to the first blank line touch this grid. Those after the last one, or after a
    // title, touch the next.
    const firstBlank = this.findBreak(from - 1, next);
    const touchingEnd = firstBlank < next ? Math.max(firstBlank, from) : from;
    const title = this.find(touchingEnd, next, (role) => role === 'prose');
    let nextStart = title;
    while (nextStart > touchingEnd && !this.isBreak(nextStart - 1)) nextStart--;
    const strayEnd = firstBlank < next ? nextStart : title;

    const strays: number[] = [];
    for (let line = touchingEnd; line < strayEnd; line++) {
      if (this.roleAt(line) === 'key' || this.roleAt(line) === 'junk') strays.push(line);
    }
    for (const line of strays) this.strays.add(line);
    const doubted = strays.some((index) => {
      const line = this.reader.at(index);
      return line?.type !== 'key' || affectsVerdict(line.key);
    });
    this.endings.push({ line: Math.min(nextStart, strays[0] ?? nextStart), doubted });
    const adjoins = this.find(from, next, isContent) === next;
    return {
      adjoins,
      touches: adjoins && firstBlank === next && this.reader.at(next)?.type === 'row',
      hasStray: strays.length > 0,
    };
  }

  /** A blank line that is not inside the grid of a key. */
  private isBreak(line: number): boolean {
    if (this.roleAt(line) !== 'blank') return false;
    let below = line + 1;
    while (this.roleAt(below) === 'blank') below++;
    return this.roleAt(below) !== 'value';
  }

  private findBreak(from: number, to: number): number {
    let line = from;
    while (line < to && !this.isBreak(line)) line++;
    return line;
  }

  /** Ends a block above a `puzzle:` and its comments, or at the end of the text. */
  private endBefore(next: number, floor: number): void {
    const line = this.reader.at(next) ? aboveComments(this.reader, next, floor) : next;
    this.endings.push({ line });
  }

  private adopt(rows: Rows, from: number, to: number, rowRole: Role = 'row'): void {
    for (let line = from; line < to; line++) {
      const role = rows.roles.get(line) ?? 'blank';
      this.assign(line, role === 'row' ? rowRole : role);
    }
  }

  /** Returns the line after. */
  private assign(line: number, role: Role): number {
    this.roles[line - this.start] = role;
    return line + 1;
  }

  private roleAt(line: number): Role | undefined {
    return this.roles[line - this.start];
  }

  /** The first line whose role matches, or else `to`. */
  private find(from: number, to: number, matches: (role: Role) => boolean): number {
    let line = from;
    while (line < to && !matches(this.roles[line - this.start])) line++;
    return line;
  }
}

export function isContent(role: Role): boolean {
  return role !== 'blank' && role !== 'comment' && role !== 'border';
}
