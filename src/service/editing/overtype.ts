import { digitFor } from '../../model/problem';
import { shiftEdit, type Position, type TextEdit } from '../../model/text';
import { setGivens } from '../../syntax/edits';
import type { CellText, ReadyPuzzle } from '../../syntax/tree';
import type { PuzzleView, Session } from '../session/session';
import { editableOf } from './editable';

/** The cell that typing here replaces: the next on the line, or else the last. */
function targetAt(
  session: Session,
  { line, column }: Position,
): { view: PuzzleView; puzzle: ReadyPuzzle; cell: number } | undefined {
  const view = session.viewAt(line);
  const puzzle = view && editableOf(view.puzzle);
  const cells = puzzle?.grid?.locateCells() ?? [];
  const isOnLine = (cell: CellText | undefined): cell is CellText =>
    cell?.line === line - (view?.start ?? 0);
  const next = cells.findIndex(
    (cell) => isOnLine(cell) && (cell.end > column || cell.start >= column),
  );
  // Further on, a note or a comment may be being typed.
  const cell = next >= 0 ? next : cells.findLastIndex((one) => isOnLine(one) && one.end === column);
  return view && puzzle && cell >= 0 ? { view, puzzle, cell } : undefined;
}

export function isInGrid(session: Session, position: Position): boolean {
  return targetAt(session, position) !== undefined;
}

/** Undefined unless the character is one for a cell, and the position is at one. */
export function overtype(
  session: Session,
  position: Position,
  character: string,
): { edits: TextEdit[]; index: number; cell: number } | undefined {
  const target = targetAt(session, position);
  const digit = target && digitFor(character, target.puzzle.alphabet);
  if (!target || digit === undefined) return undefined;
  const { view, puzzle, cell } = target;
  const edits = puzzle.problem.givens[cell] === digit ? [] : setGivens(puzzle, [{ cell, digit }]);
  return { edits: edits.map((edit) => shiftEdit(edit, view.start)), index: view.index, cell };
}
