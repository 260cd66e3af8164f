import { kindOf } from '../../kinds';
import { CATALOGUES, word, type Language } from '../../messages';
import type { BoardState } from '../../model/board-protocol';
import { isFault } from '../../model/finding';
import { differingCells, takesMarks } from '../../model/problem';
import type { CellRole } from '../../model/scene';
import { shiftSpan, type Position, type Span } from '../../model/text';
import { claimOf } from '../../rules/words';
import type { PuzzleView, Session } from '../session/session';
import type { Pager } from './pager';
import { cellAt, ruleAt, summary } from './summary';
import type { Walker } from './walker';

const MOST_REMARKS = 4;

export interface BoardOptions {
  readonly language: Language;
  readonly showSolution: boolean;
  /** Given when the steps are to be shown. */
  readonly walker?: Walker;
  readonly pager?: Pager;
  readonly asGo?: boolean;
}

/** The board of the puzzle at a position; among the file's keys, that of the first puzzle. */
export function board(
  session: Session,
  position: Position,
  { language, showSolution, walker, pager, asGo }: BoardOptions,
): Omit<BoardState, 'version'> | undefined {
  const view = session.viewAt(position.line) ?? session.view(0);
  if (!view) return undefined;
  const { puzzle, index, verdict } = view;
  const { problem } = puzzle;
  const { analysis } = view;
  // Two solutions of digits can be shown in one grid. Marks cannot, so they get a page each.
  const isPaged = showSolution && verdict === 'multiple' && takesMarks(puzzle);
  const paged =
    isPaged && problem && analysis
      ? pager?.show(problem, analysis, session.analyst, language)
      : undefined;
  const solutions = paged ? [paged.solution] : (analysis?.solutions ?? []);
  const walk = walker?.show(view, session.analyst, language);
  const overlay = {
    alphabet: [...puzzle.alphabet],
    roles: cellRoles(view),
    solutions: showSolution ? solutions : [],
    candidates: showSolution ? undefined : view.analysis?.candidates,
    moment: walk?.moment,
    asGo,
  };
  const faults = [...session.header.findings, ...view.findings].filter(isFault);
  const { terms, editor, kinds } = CATALOGUES[language];
  const atCursor = ruleAt(view, position);
  const boardRules = problem?.rules?.filter(({ cells }) => cells.length === 0) ?? [];
  return {
    index,
    kind: puzzle.kind,
    title: puzzle.title ?? terms.untitled(index + 1),
    verdict,
    summary: summary(view, language),
    remarks: faults.slice(0, MOST_REMARKS).map(({ message }) => word(message, language)),
    legends: [
      ...boardRules.map((rule) => terms.sentence(claimOf(rule, puzzle.alphabet)[language])),
      ...(overlay.candidates
        ? [takesMarks(puzzle) ? kinds.queenLegend : editor.candidateLegend]
        : []),
      ...(puzzle.kind === 'domination' ? [asGo ? kinds.goLegend : kinds.coverLegend] : []),
    ],
    scene: problem && kindOf(problem).draw(problem, overlay),
    cursorCells: atCursor?.cells ?? [cellAt(view, position) ?? []].flat(),
    activeRule: walk?.moment?.step?.rule ?? atCursor?.index ?? null,
    guiltyRules: view.findings.filter(isFault).flatMap(({ rules = [] }) => rules),
    hasSolution: solutions.length > 0,
    walk: walk?.state ?? null,
    page: paged?.page ?? null,
  };
}

/** Where a cell of the board stands in the text. */
export function cellSpan(session: Session, index: number, cell: number): Span | undefined {
  const view = session.view(index);
  const span = view?.puzzle.grid?.locateCells()[cell];
  return view && span && shiftSpan(span, view.start);
}

function cellRoles({ flaws, analysis, puzzle }: PuzzleView): Map<number, CellRole> {
  const roles = new Map<number, CellRole>();
  const flawed = flaws.flatMap((flaw) => ('cells' in flaw ? flaw.cells : flaw.cell));
  for (const cell of flawed) roles.set(cell, 'conflict');
  for (const cell of analysis?.conflict?.cells ?? []) roles.set(cell, 'conflict');
  if (analysis?.verdict === 'multiple' && !takesMarks(puzzle)) {
    const [first, second] = analysis.solutions;
    for (const cell of differingCells(first, second)) roles.set(cell, 'ambiguous');
  }
  return roles;
}
