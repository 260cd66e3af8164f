// What the commands that rate a whole file have in common.

import * as vscode from 'vscode';
import type { BatchResult, Command, Gridwright, Session } from '../service';
import { registerCommand, withProgress } from './commands';
import type { Documents } from './documents';
import { language, searchOptions, words } from './environment';
import { nameOf } from './files';
import { currentEditor } from './placing';

export interface PuzzleSet {
  readonly document: vscode.TextDocument;
  readonly session: Session;
  /** Runs a command over its puzzles, with progress that can be cancelled. */
  report(command: Command, receive: (result: BatchResult) => void): Thenable<void>;
}

/** Small enough that scanning one does not hold up the editor. */
const PIECE_LENGTH = 1 << 16;

/** A menu passes the file. Any other argument is for `work`, on the file being edited. */
export function registerSetCommand<Result>(
  { documents, service }: { documents: Documents; service: Gridwright },
  { name, failed }: { name: string; failed: (cause: string) => string },
  work: (set: PuzzleSet, argument: unknown) => Promise<Result>,
): vscode.Disposable {
  return registerCommand(name, failed, async (argument) => {
    const isFromMenu = argument instanceof vscode.Uri;
    const document = isFromMenu
      ? await vscode.workspace.openTextDocument(argument)
      : currentEditor(documents)?.document;
    const session = document && documents.sessionOf(document);
    if (!document || !session?.document.puzzles.length) {
      void vscode.window.showInformationMessage(document ? words.emptyFile : words.noFile);
      return undefined;
    }
    return work(setOf(service, document, session), isFromMenu ? undefined : argument);
  });
}

function setOf(service: Gridwright, document: vscode.TextDocument, session: Session): PuzzleSet {
  const total = session.document.puzzles.length;
  const report: PuzzleSet['report'] = (command, receive) =>
    withProgress(words.exporting, (signal, progress) => {
      let done = 0;
      return service.report(
        { file: nameOf(document.uri), pieces: piecesOf(document.getText()) },
        { ...searchOptions(), hints: false, findsRepeats: false, language, command },
        (result) => {
          receive(result);
          done += result.puzzles;
          const increment = (100 * result.puzzles) / total;
          progress.report({ increment, message: words.exportProgress(done, total) });
        },
        signal,
      );
    });
  return { document, session, report };
}

function* piecesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += PIECE_LENGTH) yield text.slice(at, at + PIECE_LENGTH);
}
