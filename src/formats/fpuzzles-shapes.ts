// How f-puzzles, and the scripts that extend it, write each rule.

import type { Shape } from '../model/problem';
import { upTo } from '../rules/geometry';

export type Entry = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Rules for the whole board that are one flag. */
export const FLAGS: Readonly<Record<string, string>> = {
  'diagonal-up': 'diagonal+',
  'diagonal-down': 'diagonal-',
  'anti-knight': 'antiknight',
  'anti-king': 'antiking',
  'disjoint-groups': 'disjointgroups',
  'non-consecutive': 'nonconsecutive',
};

/** Rules that are `lines` of cells. Those with a colour come from scripts, so they are drawn as well. */
export const LINES: Readonly<Record<string, { key: string; colour?: string }>> = {
  thermo: { key: 'thermometer' },
  palindrome: { key: 'palindrome' },
  between: { key: 'betweenline' },
  renban: { key: 'renban', colour: '#F067F0' },
  whisper: { key: 'whispers', colour: '#67F067' },
  'region-sum': { key: 'regionsumline', colour: '#2ECBFF' },
};

/** The boxes that it assumes: as near to square as may be, and no taller than wide. */
export function impliedBox(size: number): Shape {
  const rows = upTo(Math.floor(Math.sqrt(size)) + 1).findLast((height) => size % height === 0) ?? 1;
  return { rows, columns: size / rows };
}

/** Rows and columns count from 0, and a clue outside the board is at -1 or at the size. */
export function referenceAt(row: number, column: number): string {
  return `R${row + 1}C${column + 1}`;
}
