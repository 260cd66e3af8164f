import { splitLines, type TextEdit } from '../model/text';
import { blockKey, type Block } from './scanner/block';
import { scanHeader, type ScannedHeader } from './scanner/header';
import { LineReader } from './scanner/reader';
import { scanGroup } from './scanner/scanner';

/** A block and the line at which it now starts. The object lasts as long as its text does. */
export interface PlacedBlock {
  readonly block: Block;
  readonly start: number;
}

interface Slot {
  readonly block: Block;
  start: number;
  /** On the first block of a group: how many lines from its start the scan looked at. */
  reach: number | undefined;
}

/** A text split into puzzles. An edit rescans only the puzzles that it could affect. */
export class ScannedDocument {
  private readonly reader: LineReader;
  private scannedHeader: ScannedHeader;
  private headerHorizon: number;
  private slots: Slot[];

  constructor(text: string) {
    this.reader = new LineReader(splitLines(text));
    this.scannedHeader = scanHeader(this.reader);
    this.headerHorizon = this.reader.horizon;
    this.slots = this.scanFrom(this.header.lines.length, () => false);
  }

  get header(): Block {
    return this.scannedHeader.block;
  }

  get puzzles(): readonly PlacedBlock[] {
    return this.slots;
  }

  get lines(): readonly string[] {
    return this.reader.lines;
  }

  /** The index of the puzzle whose lines include this one; -1 in the header. */
  indexAt(line: number): number {
    let low = 0;
    for (let high = this.slots.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.slots[middle].start <= line) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** Applies an edit, and returns the puzzles that it replaced and those that replace them. */
  edit({ from, to, text }: TextEdit): { removed: PlacedBlock[]; added: PlacedBlock[] } {
    const { reader, slots, lines } = this;
    const before = lines[from.line].slice(0, from.column);
    const inserted = splitLines(before + text + lines[to.line].slice(to.column));
    reader.replace(from.line, to.line + 1, inserted);
    const growth = inserted.length - (to.line + 1 - from.line);

    const { start, first, reusable } = this.firstAffected(from.line);
    let next = first;
    const fresh = this.scanFrom(start, (line) => {
      while (next < slots.length && slots[next].start + growth < line) next++;
      const slot = slots.at(next);
      const isUntouched = slot?.reach !== undefined && slot.start > to.line;
      return reusable && isUntouched && slot.start + growth === line;
    });
    const end = fresh.reduce((line, { block }) => line + block.lines.length, start);
    const kept = end < reader.lines.length ? slots.slice(next) : [];
    for (const slot of kept) slot.start += growth;

    const { merged, removed, added } = reuse(slots.slice(first, slots.length - kept.length), fresh);
    this.slots = slots.slice(0, first).concat(merged, kept);
    return { removed, added };
  }

  /** Rescans the header if need be, and finds the first group that may have changed. */
  private firstAffected(line: number): { start: number; first: number; reusable: boolean } {
    if (line <= this.headerHorizon) {
      const declaredBefore = JSON.stringify(this.scannedHeader.declared);
      this.reader.horizon = -1;
      this.scannedHeader = scanHeader(this.reader);
      this.headerHorizon = this.reader.horizon;
      const reusable = declaredBefore === JSON.stringify(this.scannedHeader.declared);
      return { start: this.header.lines.length, first: 0, reusable };
    }
    const sawLine = ({ start, reach }: Slot): boolean =>
      reach !== undefined && start + reach >= line;
    const first = Math.max(0, this.slots.findIndex(sawLine));
    return {
      start: this.slots.at(first)?.start ?? this.header.lines.length,
      first,
      reusable: true,
    };
  }

  private scanFrom(start: number, canStopAt: (line: number) => boolean): Slot[] {
    const { reader } = this;
    const slots: Slot[] = [];
    for (let line = start; line < reader.lines.length && !canStopAt(line);) {
      reader.horizon = -1;
      const group = scanGroup(reader, line, this.scannedHeader.declared);
      if (group.length === 0) break;
      group.forEach((block, index) => {
        slots.push({ block, start: line, reach: index === 0 ? reader.horizon - line : undefined });
        line += block.lines.length;
      });
    }
    return slots;
  }
}

/** Keeps the old object for each block that the rescan found unchanged. */
function reuse(
  old: readonly Slot[],
  fresh: readonly Slot[],
): { merged: Slot[]; removed: Slot[]; added: Slot[] } {
  const unclaimed = new Map<string, Slot[]>();
  for (const slot of old) {
    const key = blockKey(slot.block);
    if (!unclaimed.get(key)?.push(slot)) unclaimed.set(key, [slot]);
  }
  const added: Slot[] = [];
  const merged = fresh.map((slot) => {
    const twin = unclaimed.get(blockKey(slot.block))?.pop();
    if (twin) return Object.assign(twin, { start: slot.start, reach: slot.reach });
    added.push(slot);
    return slot;
  });
  return { merged, removed: [...unclaimed.values()].flat(), added };
}
