import { defaultBox, shapeText, squareCellName, type Problem } from '../model/problem';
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

/** A generated problem in the canonical layout, with an empty line after it. */
export function writePuzzle(problem: Problem, title: string): string {
  const {
    size: { rows: size },
    box,
    givens,
    regions,
    rules = [],
  } = problem;
  const names = rules.filter(({ cells }) => cells.length === 0).map(({ name }) => name);
  const letters = String.fromCharCode(
    ...(regions ?? []).map((region) => 'A'.charCodeAt(0) + region),
  );
  const lines = [
    `puzzle: ${title}`,
    ...(size === USUAL_SIZE ? [] : [`size: ${size}`]),
    ...(regions || defaultBox(size)?.rows === box.rows ? [] : [`box: ${shapeText(box)}`]),
    ...(names.length > 0 ? [`rules: ${names.join(', ')}`] : []),
    ...(regions ? ['regions:', ...(letters.match(new RegExp(`.{${size}}`, 'g')) ?? [])] : []),
    ...ruleLinesOf(problem),
    ...drawGrid(givens, { alphabet: alphabetOf(size), box, usesNumbers: false }),
  ];
  return `${lines.join('\n')}\n\n`;
}
