import { kindOf } from '../../kinds';
import { CATALOGUES, type Language } from '../../messages';
import { shiftSpan, type Position, type Span } from '../../model/text';
import { isReady, type ReadyPuzzle } from '../../syntax/tree';
import { Cells } from '../check/cells';
import type { PuzzleView, Session } from '../session/session';
import { describeRatings } from './ratings';
import { DIVIDER, cellAt, layoutParts, verdictText } from './summary';

export interface Hover {
  readonly markdown: string;
  /** The cell that it is about, if any. */
  readonly span?: Span;
}

export interface HoverOptions {
  readonly language: Language;
  readonly showSolution: boolean;
}

export function hover(
  session: Session,
  position: Position,
  options: HoverOptions,
): Hover | undefined {
  const view = session.viewAt(position.line);
  const role = view?.puzzle.block.roles[position.line - view.start];
  if (!view || role === 'blank' || role === 'comment') return undefined;

  const { puzzle } = view;
  const aboutPuzzle = describePuzzle(view, options.language);
  const cell = cellAt(view, position);
  if (cell === undefined || !isReady(puzzle)) return { markdown: aboutPuzzle };
  return {
    markdown: `${describeCell(view, puzzle, cell, options)}\n\n---\n\n${aboutPuzzle}`,
    span: shiftSpan(new Cells(puzzle).span(cell), view.start),
  };
}

/** Escapes all ASCII punctuation, which also keeps links, HTML and `$(icons)` from forming. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function describePuzzle(view: PuzzleView, language: Language): string {
  const { terms } = CATALOGUES[language];
  const title = view.puzzle.title ?? terms.untitled(view.index + 1);
  const facts = [`**${verdictText(view, language)}**`, ...layoutParts(view, language)];
  const paragraphs = [escapeMarkdown(title), facts.join(DIVIDER)];
  return [...paragraphs, ...describeRatings(view, language)].join('\n\n');
}

function describeCell(
  { analysis }: PuzzleView,
  puzzle: ReadyPuzzle,
  cell: number,
  { language, showSolution }: HoverOptions,
): string {
  const { editor } = CATALOGUES[language];
  const { problem, alphabet } = puzzle;
  const cells = new Cells(puzzle);
  const parts = [`**${cells.name(cell)}**`];
  if (problem.givens[cell] !== 0) return [...parts, editor.given(cells.symbol(cell))].join(DIVIDER);

  const candidates = kindOf(problem).candidates(problem, cell);
  parts.push(editor.candidates(candidates.map((digit) => alphabet[digit - 1]).join(' ')));
  if (showSolution && analysis?.verdict === 'unique') {
    parts.push(editor.solutionDigit(cells.symbol(cell, analysis.solutions[0])));
  }
  return parts.join(DIVIDER);
}
