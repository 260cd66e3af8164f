import type { Casting } from './casting';

export interface Division {
  /** The first line that goes with the lower grid. */
  readonly line: number;
  /** Keys, and mistyped keys, that touch both grids or neither. */
  readonly strays: readonly number[];
  readonly hasBlank: boolean;
}

/**
 * Shares out the lines between two grids. Those up to the first blank line touch the upper grid.
 * Those after the last one, or after a title, touch the lower.
 */
export function divideBetweenGrids(casting: Casting, from: number, to: number): Division {
  // The upper grid may have taken a spreadsheet's empty row with it.
  let firstBlank = from - 1;
  while (firstBlank < to && !isBreak(casting, firstBlank)) firstBlank++;
  const hasBlank = firstBlank < to;

  const upperEnd = hasBlank ? Math.max(firstBlank, from) : from;
  const title = casting.find(upperEnd, to, (role) => role === 'prose');
  let lowerStart = title;
  while (lowerStart > upperEnd && !isBreak(casting, lowerStart - 1)) lowerStart--;

  const strays: number[] = [];
  for (let line = upperEnd; line < (hasBlank ? lowerStart : title); line++) {
    if (casting.at(line) === 'key' || casting.at(line) === 'junk') strays.push(line);
  }
  return { line: Math.min(lowerStart, strays[0] ?? lowerStart), strays, hasBlank };
}

/** A blank line that is not inside the grid of a key. */
function isBreak(casting: Casting, line: number): boolean {
  let below = line;
  while (casting.at(below) === 'blank') below++;
  return below > line && casting.at(below) !== 'value';
}
