import type { RowLine } from '../lines/classify';
import { LARGEST_SIZE } from '../lines/tokens';
import type { Role } from './block';
import type { Declared } from './declared';
import type { LineReader } from './reader';
import { areRegularBreaks, commonestWidth, widthOf } from './widths';

/** How strongly what lies between two rows sets them apart. Each further blank line adds one. */
export const Gap = { none: 0, border: 1, borders: 2, comment: 3, blank: 4, end: Infinity } as const;

export interface Row extends RowLine {
  readonly line: number;
  /** Between this row and the one before. */
  gap: number;
}

/** Field by field, because a spread is several times slower and every row of a file comes here. */
function located(row: RowLine, line: number): Row {
  const { type, width, otherwise, hasEmptyEdge, hasDigitAbove4, hasBlankBesidesDash } = row;
  return {
    type,
    width,
    otherwise,
    hasEmptyEdge,
    hasDigitAbove4,
    hasBlankBesidesDash,
    line,
    gap: Gap.none,
  };
}

/** Letters are taken for digits, unasked, only in rows at least this long. */
const LETTERS_FROM = 10;
const ROWS_THAT_SETTLE_A_WIDTH = 3;

/** The rows that are certain; failing those, rows of letters if there are several. */
function evidenceIn(sample: readonly RowLine[]): RowLine[] {
  const certain = sample.filter((row) => !row.otherwise);
  const lettered = sample.filter((row) => row.otherwise === 'prose');
  return certain.length > 0 ? certain : lettered.length > 1 ? lettered : [];
}

/** The length that a doubtful line needs in order to be a row; 0 if none can be one. */
function sizeOf(
  sample: readonly RowLine[],
  evidence: readonly RowLine[],
  declared: Declared,
): number {
  if (evidence.length > 0) return declared.size ?? commonestWidth(evidence);
  if (sample.some((row) => row.otherwise === 'prose')) return declared.size ?? 0;
  // Delimiters or dashes alone are an empty board, but only if there are rows enough.
  const size = declared.size ?? commonestWidth(sample);
  return sample.length < size ? 0 : size;
}

/**
 * The rows from a line onward, up to the first line that no grid can contain. They are read a
 * paragraph at a time, and lines that could be rows or something else are settled on the way.
 */
export class Rows {
  /** The role of each line read so far. */
  readonly roles = new Map<number, Role>();

  private readonly rows: Row[] = [];
  private readonly size: number;
  private readonly blanksAreDashes: boolean;
  private next: number;
  private gap: number = Gap.none;
  private ended = false;

  constructor(
    private readonly reader: LineReader,
    start: number,
    private readonly declared: Declared,
  ) {
    this.next = start;
    const sample = this.sample(start);
    const evidence = evidenceIn(sample);
    this.blanksAreDashes = !evidence.some((row) => row.hasBlankBesidesDash);
    this.size = sizeOf(sample, evidence, declared);
  }

  at(index: number): Row | undefined {
    while (index >= this.rows.length && !this.ended) this.readOn();
    return this.rows[index];
  }

  gapBefore(index: number): number {
    return this.at(index)?.gap ?? Gap.end;
  }

  /** The line after a row and the border under it, if it has one. */
  lineAfter(index: number): number {
    this.at(index + 1);
    const below = this.rows[index].line + 1;
    return this.roles.get(below) === 'border' ? below + 1 : below;
  }

  /** Whether a line could have been an empty row, and was found not to be one. */
  isRuledOut(line: number): boolean {
    const role = this.roles.get(line);
    return role !== undefined && role !== 'row' && this.reader.at(line)?.type === 'row';
  }

  /** The first row-like lines: enough to tell the size, but none from a later grid. */
  private sample(start: number): RowLine[] {
    const sample: RowLine[] = [];
    for (let index = start; sample.length < LARGEST_SIZE; index++) {
      const line = this.reader.under(this.declared, index);
      if (line?.type === 'blank' || line?.type === 'comment' || line?.type === 'border') continue;
      if (line?.type !== 'row') break;
      const settled = sample.slice(-ROWS_THAT_SETTLE_A_WIDTH);
      const isSettled =
        settled.length === ROWS_THAT_SETTLE_A_WIDTH &&
        settled.every(({ width }) => width === settled[0].width);
      if (isSettled && !line.otherwise && line.width !== settled[0].width) break;
      sample.push(line);
      if (sample.length >= line.width && !line.otherwise) break;
    }
    return sample;
  }

  private readOn(): void {
    const { reader } = this;
    const type = reader.under(this.declared, this.next)?.type;
    if (type === 'blank' || type === 'comment' || type === 'border') {
      this.take(type);
    } else if (type === 'row') {
      const paragraph = this.paragraph();
      const optionalAreRows = this.optionalAreRows(paragraph);
      for (const row of paragraph) {
        while (this.next < row.line) this.take('border');
        const role = this.roleOf(row, optionalAreRows);
        if (role === 'prose') return void (this.ended = true);
        row.gap = this.gap;
        if (role === 'row') this.rows.push(row);
        this.take(role);
      }
    } else {
      this.ended = true;
    }
  }

  private take(role: Role): void {
    this.roles.set(this.next++, role);
    const { gap } = this;
    if (role === 'row') this.gap = Gap.none;
    else if (role === 'blank') this.gap = Math.max(gap + 1, Gap.blank);
    else if (role === 'comment') this.gap = Math.max(gap, Gap.comment);
    else if (gap < Gap.borders) this.gap++;
  }

  /** The row-like lines from here that have at most one border between them. */
  private paragraph(): Row[] {
    const rows: Row[] = [];
    for (let index = this.next, borders = 0; borders < 2; index++) {
      const line = this.reader.under(this.declared, index);
      borders = line?.type === 'border' ? borders + 1 : 0;
      if (line?.type === 'row') rows.push(located(line, index));
      else if (line?.type !== 'border') break;
    }
    return rows;
  }

  /**
   * Whether the paragraph's lines of delimiters or dashes are empty rows. They are, unless the
   * other rows make whole grids and these fall neatly between their bands.
   */
  private optionalAreRows(paragraph: readonly Row[]): boolean {
    const { size } = this;
    const breaks = new Set<number>();
    let solid = 0;
    let optional = 0;
    for (const row of paragraph) {
      if (this.roleOf(row, false) === 'row') solid++;
      else if (this.roleOf(row, true) === 'row' && ++optional) breaks.add(solid % size);
    }
    breaks.delete(0);
    const fitsOnlyWithout = solid > 0 && solid % size === 0 && optional > 0;
    return !(fitsOnlyWithout && areRegularBreaks([...breaks], size));
  }

  private roleOf(row: RowLine, optionalAreRows: boolean): Role {
    const { size, declared } = this;
    if (!row.otherwise) return 'row';
    if (row.otherwise === 'prose') {
      const fits = size >= LETTERS_FROM && Math.abs(row.width - size) <= 1;
      return fits || declared.letters ? 'row' : 'prose';
    }
    const possible = row.otherwise === 'blank' || this.blanksAreDashes;
    return optionalAreRows && possible && widthOf(row, size) === size ? 'row' : row.otherwise;
  }
}
