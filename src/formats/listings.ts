// What the commands print for people to read.

import type { FindingRecord, RatedRecord } from '../model/record';

/** Keeps a user's text on one line, and out of the terminal's control. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');
}

export function findingLine(file: string, finding: FindingRecord): string {
  const { line, column, severity, code, message } = finding;
  return `${printable(`${file}:${line}:${column}: ${severity} ${code} ${message}`)}\n`;
}

/** The widths are fixed, because the table is printed before the last puzzle is read. */
function tableRow(...[clues, grade, moves, guidance, puzzle]: readonly string[]): string {
  const columns = [clues.padStart(5), grade.padEnd(13), moves.padStart(5), guidance.padStart(8)];
  return `${[...columns, printable(puzzle)].join('  ')}\n`;
}

export const RATING_TABLE_HEAD = tableRow('clues', 'grade', 'moves', 'guidance', 'puzzle');

export function ratingRow({ file, line, title, verdict, clues, beginner }: RatedRecord): string {
  const guidance = beginner?.guidance ?? null;
  return tableRow(
    String(clues ?? '-'),
    beginner?.grade ?? `(${verdict})`,
    String(beginner?.moves ?? '-'),
    guidance === null ? '-' : `${guidance}%`,
    `${file}:${line}${title === null ? '' : ` ${title}`}`,
  );
}
