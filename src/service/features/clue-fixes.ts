// Fixes that add or remove one clue, and need no search of their own.

import { settlingGivens } from '../../kinds/clues/true-candidates';
import type { Finding, FindingCode } from '../../model/finding';
import type { Message } from '../../model/message';
import { clearing } from '../../model/problem';
import type { Position, TextEdit } from '../../model/text';
import { removeLine, setGivens } from '../../syntax/edits';
import type { ReadyPuzzle } from '../../syntax/tree';
import { Cells } from '../check/cells';
import type { PuzzleView } from '../session/session';
import { cellAt, ruleAt } from './summary';

type Outcome = readonly TextEdit[] | Message;

export interface Offer {
  readonly title: Message;
  readonly answers?: FindingCode;
  readonly isPreferred?: boolean;
  readonly work: (signal?: AbortSignal) => Outcome | Promise<Outcome>;
}

const CONFLICTS: readonly FindingCode[] = ['duplicate-digit', 'broken-rule', 'no-solution'];
const MOST_SETTLINGS = 3;

/**
 * The clues of the finding at the cursor, the one under it first; elsewhere, those of the first
 * conflict.
 */
export function removals(view: PuzzleView, puzzle: ReadyPuzzle, position: Position): Offer[] {
  const [cursorCell, cursorRule] = [cellAt(view, position), ruleAt(view, position)?.index];
  const isAtCursor = ({ cells = [], rules = [] }: Finding): boolean =>
    cells.some((cell) => cell === cursorCell) || rules.some((rule) => rule === cursorRule);
  const conflicts = view.findings.filter(({ code }) => CONFLICTS.includes(code));
  const hints = view.findings.filter(({ code }) => code === 'unnecessary');
  const finding = [...conflicts, ...hints].find(isAtCursor) ?? conflicts.at(0);
  if (!finding) return [];

  const cells = new Cells(puzzle);
  const dead = view.flaws
    .filter((flaw) => flaw.type === 'dead-cell')
    .find(({ cell }) => cell === finding.cells?.[0]);
  const givens = (dead?.blockers ?? finding.cells ?? []).map((cell): Offer => ({
    title: { code: 'removeGiven', digit: cells.symbol(cell), cell: cells.name(cell) },
    isPreferred: cell === cursorCell,
    work: () => setGivens(puzzle, clearing([cell])),
  }));
  const lines = (finding.rules ?? [])
    .filter((rule) => puzzle.problem.rules?.[rule].cells.length)
    .map((rule): Offer => ({
      title: { code: 'removeRule', rule: cells.ruleText(rule) },
      isPreferred: rule === cursorRule,
      work: () => [removeLine(puzzle.block, cells.ruleSpan(rule).line)],
    }));
  return [...givens, ...lines]
    .map((offer) => ({ ...offer, answers: finding.code }))
    .sort((a, b) => Number(b.isPreferred) - Number(a.isPreferred));
}

/** Single givens that make the solution unique: all at the cursor, or else a few that suit `solution:`. */
export function settlings(view: PuzzleView, puzzle: ReadyPuzzle, position: Position): Offer[] {
  const all = view.analysis?.candidates ? settlingGivens(view.analysis.candidates) : [];
  const cursor = cellAt(view, position);
  const here = all.filter(({ cell }) => cell === cursor);
  const intended = all.filter(
    ({ cell, digit }) => (puzzle.solution?.digits[cell] ?? digit) === digit,
  );
  const { name } = new Cells(puzzle);
  return (here.length > 0 ? here : intended.slice(0, MOST_SETTLINGS)).map((given) => ({
    title: { code: 'addGiven', digit: puzzle.alphabet[given.digit - 1], cell: name(given.cell) },
    answers: 'multiple-solutions',
    work: () => setGivens(puzzle, [given]),
  }));
}
