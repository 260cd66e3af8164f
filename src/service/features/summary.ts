import { kindOf } from '../../kinds';
import { CATALOGUES, type Language } from '../../messages';
import type { BeginnerRating } from '../../model/analysis';
import { givenCells } from '../../model/problem';
import { touches, type Position } from '../../model/text';
import type { Assessment } from '../check/assess';
import { solutionCount } from '../check/verdict-findings';
import type { PuzzleView } from '../session/session';

export const DIVIDER = ' · ';

export function verdictText({ verdict, analysis }: Assessment, language: Language): string {
  const { terms } = CATALOGUES[language];
  if (verdict !== 'multiple' || !analysis) return terms.verdicts[verdict];
  const count = terms.solutions(solutionCount(analysis));
  return count[0].toUpperCase() + count.slice(1);
}

/** The number of givens and their symmetry, for a grid that could be read. */
export function layoutParts({ puzzle }: Assessment, language: Language): string[] {
  const { terms } = CATALOGUES[language];
  const { problem, status } = puzzle;
  if (!problem || status === 'invalid') return [];
  const count = givenCells(problem.givens).length;
  const symmetry = kindOf(problem).symmetries(problem).at(0);
  if (count === 0) return [terms.givens(count)];
  return [terms.givens(count), symmetry ? terms.symmetries[symmetry] : terms.noSymmetry];
}

/** The grade, then its moves and guidance if it has them. */
export function gradeParts(
  { grade, moves, guidance }: BeginnerRating,
  language: Language,
): string[] {
  const { terms } = CATALOGUES[language];
  if (moves === null || guidance === null) return [terms.grades[grade]];
  return [terms.grades[grade], terms.moves(moves), terms.guidance(guidance)];
}

/** A puzzle in one line. A brief one leaves out the symmetry, the moves and the guidance. */
export function summary(
  assessment: Assessment,
  language: Language,
  { brief = false } = {},
): string {
  const { terms } = CATALOGUES[language];
  const { beginner, difficulty } = assessment.analysis ?? {};
  const kept = brief ? 1 : undefined;
  return [
    verdictText(assessment, language),
    ...layoutParts(assessment, language).slice(0, kept),
    ...(beginner ? gradeParts(beginner, language).slice(0, kept) : []),
    ...(difficulty ? [`SE ${terms.rating(difficulty)}`] : []),
    ...(difficulty?.effort ? [terms.minutes(difficulty.effort)] : []),
  ].join(DIVIDER);
}

/** The cell under a position, or else the one just before it. */
export function cellAt(
  { puzzle, start }: PuzzleView,
  { line, column }: Position,
): number | undefined {
  const position = { line: line - start, column };
  if (!puzzle.grid?.lines.includes(position.line)) return undefined;
  const cells = puzzle.grid.locateCells();
  const under = cells.findIndex((cell) => cell && touches(cell, position) && column < cell.end);
  const found = under >= 0 ? under : cells.findLastIndex((cell) => cell && touches(cell, position));
  return found >= 0 ? found : undefined;
}
