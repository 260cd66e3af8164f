// Putting made puzzles into a file without disturbing what is there.

import * as vscode from 'vscode';
import type { Problem } from '../model/problem';
import { shiftEdit } from '../model/text';
import type { PuzzleView, Session } from '../service';
import { setProblem } from '../syntax/edits';
import { isReady, shapesPuzzles, type ReadyPuzzle } from '../syntax/tree';
import { toTextEdit } from './convert';
import type { Documents } from './documents';
import { LANGUAGE_ID, generatingWords } from './environment';

export interface Target {
  readonly document: vscode.TextDocument;
  readonly view: PuzzleView;
  readonly puzzle: ReadyPuzzle;
}

/** The board may have the focus, and then there is no active editor. */
export function currentEditor(documents: Documents): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find(
    (editor) => editor && documents.sessionOf(editor.document),
  );
}

export function puzzleAtCursor(documents: Documents): Target | undefined {
  const editor = currentEditor(documents);
  const view = editor && documents.sessionOf(editor.document)?.viewAt(editor.selection.active.line);
  return view && isReady(view.puzzle)
    ? { document: editor.document, view, puzzle: view.puzzle }
    : undefined;
}

/** The file's own keys would change the new puzzles, or a first `puzzle:` would change theirs. */
function takesNewPuzzles({ header, document }: Session): boolean {
  if (shapesPuzzles(header)) return false;
  const isMarkedUp = document.lines.some((line) => /^\s*puzzle\s*[:：]/i.test(line));
  return isMarkedUp || !header.block.roles.includes('key') || document.puzzles.length === 0;
}

/** At the end of the file; or in a new one, where they do not fit. */
export async function addPuzzles(
  documents: Documents,
  document: vscode.TextDocument | undefined,
  text: string,
): Promise<void> {
  const session = document && documents.sessionOf(document);
  const content = `${text.trimEnd()}\n`;
  if (session && takesNewPuzzles(session)) {
    const { end } = document.lineAt(document.lineCount - 1).range;
    const existing = document.getText();
    const gap = /^\s*$|\n\s*\n\s*$/.test(existing) ? '' : existing.endsWith('\n') ? '\n' : '\n\n';
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, end, gap + content);
    if (await vscode.workspace.applyEdit(edit)) {
      const selection = new vscode.Range(end.line + gap.length, 0, end.line + gap.length, 0);
      const { viewColumn } = currentEditor(documents) ?? {};
      return void (await vscode.window.showTextDocument(document, { selection, viewColumn }));
    }
  }
  await openText(content);
}

/** A puzzle that was edited meanwhile is left as it is. */
export async function replacePuzzle(
  documents: Documents,
  { document, puzzle }: Target,
  problem: Problem,
): Promise<void> {
  const edits = setProblem(puzzle, problem);
  const now = documents
    .sessionOf(document)
    ?.document.puzzles.find(({ block }) => block === puzzle.block);
  if (now) {
    const edit = new vscode.WorkspaceEdit();
    edit.set(
      document.uri,
      edits.map((one) => toTextEdit(shiftEdit(one, now.start))),
    );
    if (await vscode.workspace.applyEdit(edit)) return;
  }
  const shown = await openText(puzzle.block.lines.join('\n'));
  await shown.edit((builder) =>
    edits.map(toTextEdit).forEach(({ range, newText }) => builder.replace(range, newText)),
  );
  void vscode.window.showInformationMessage(generatingWords.textChanged);
}

/** In a new file, among the other text and not over the board. */
export async function openText(
  content: string,
  language = LANGUAGE_ID,
): Promise<vscode.TextEditor> {
  const { window, workspace } = vscode;
  const { viewColumn } = window.activeTextEditor ?? window.visibleTextEditors.at(0) ?? {};
  return window.showTextDocument(
    await workspace.openTextDocument({ language, content }),
    viewColumn,
  );
}
