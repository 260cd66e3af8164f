import * as vscode from 'vscode';
import { CATALOGUES } from '../messages';
import type { Gridwright } from '../service';
import { entriesOf } from '../syntax/parser/settings';
import { registerCommand, withProgress } from './commands';
import type { Documents } from './documents';
import { generatingWords, language, searchOptions, words } from './environment';
import { currentEditor } from './placing';

const { publishing } = CATALOGUES[language];

/** The command returns the link. */
export function registerCopyLink(documents: Documents, service: Gridwright): vscode.Disposable {
  return registerCommand('copySudokuPadLink', words.exportFailed, async () => {
    const editor = currentEditor(documents);
    const session = editor && documents.sessionOf(editor.document);
    const view = session?.viewAt(editor?.selection.active.line ?? 0);
    if (!session || !view) throw new Error(generatingWords.needsPuzzle);
    const { lines } = view.puzzle.block;
    // With no `puzzle:` of its own, the puzzle's keys would be taken for the file's.
    const opening = entriesOf(view.puzzle.block).some(({ key }) => key === 'puzzle')
      ? []
      : ['puzzle:'];
    const text = [...session.header.block.lines, ...opening, ...lines].join('\n');

    let [link, refusal] = ['', ''];
    const options = {
      ...searchOptions(),
      hints: false,
      language,
      command: { name: 'export', format: 'sudokupad', unproved: true },
    } as const;
    await withProgress(words.exporting, (signal) =>
      service.report(
        { file: '.sudoku', pieces: [text] },
        options,
        (result) => {
          link += result.text.trim();
          refusal ||= result.complaints.at(0)?.message ?? '';
        },
        signal,
      ),
    );
    if (link === '') throw new Error(refusal);
    await vscode.env.clipboard.writeText(link);
    if (view.verdict === 'unique') void vscode.window.showInformationMessage(publishing.copied);
    else void vscode.window.showWarningMessage(publishing.copiedDraft);
    return link;
  });
}
