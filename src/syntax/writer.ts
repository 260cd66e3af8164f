import {
  MARK_SYMBOLS,
  defaultBox,
  inRows,
  shapeText,
  squareCellName,
  takesMarks,
  type Problem,
} from '../model/problem';
import { drawGrid } from './grid-text';
import { alphabetOf } from './values';

const USUAL_SIZE = 9;

/** For generated rule lines, which are all of the form "values, then cells". */
export function ruleLinesOf(problem: Problem): string[] {
  return (problem.rules ?? [])
    .filter(({ cells }) => cells.length > 0)
    .map(({ name, values, cells }) =>
      [`${name}:`, ...values, ...cells.map((cell) => squareCellName(problem, cell))].join(' '),
    );
}

export function regionLetters(regions: Uint8Array): string {
  return String.fromCharCode(...regions.map((region) => 'A'.charCodeAt(0) + region));
}

export function regionLinesOf(problem: Problem): string[] {
  if (!problem.regions) return [];
  return [
    'regions:',
    ...inRows(problem, [...regionLetters(problem.regions)]).map((row) => row.join('')),
  ];
}

/** The symbols that need no `digits:`. */
export function usualAlphabet({ kind, size }: Problem): string {
  return MARK_SYMBOLS[kind] ?? alphabetOf(size.rows);
}

/** A generated problem in the canonical layout, with an empty line after it. */
export function writePuzzle(problem: Problem, title: string): string {
  const { kind, size, box, givens, regions, rules = [] } = problem;
  const names = rules.filter(({ cells }) => cells.length === 0).map(({ name }) => name);
  const hasUsualBox = kind !== 'sudoku' || regions || defaultBox(size.rows)?.rows === box.rows;
  const lines = [
    `puzzle: ${title}`,
    ...(kind === 'sudoku' ? [] : [`kind: ${kind}`]),
    ...(size.rows === USUAL_SIZE && !takesMarks(problem)
      ? []
      : [`size: ${size.rows === size.columns ? size.rows : shapeText(size)}`]),
    ...(hasUsualBox ? [] : [`box: ${shapeText(box)}`]),
    ...(names.length > 0 ? [`rules: ${names.join(', ')}`] : []),
    ...regionLinesOf(problem),
    ...ruleLinesOf(problem),
    ...drawGrid(givens, { alphabet: usualAlphabet(problem), board: problem }),
  ];
  return `${lines.join('\n')}\n\n`;
}
