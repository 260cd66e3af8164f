// Other tools' puzzles come in by a command, by opening their file, or by pasting.

import * as vscode from 'vscode';
import { importWith, importedText, importerOf } from '../formats/import';
import { CATALOGUES, word } from '../messages';
import { convert } from '../service';
import { StreamDecoder, UndecodableError } from '../syntax/decoder';
import { registerCommand } from './commands';
import { asPlainText } from './convert';
import { LANGUAGE_ID, SECTION, language } from './environment';
import { nameOf } from './files';
import { openText } from './placing';

const { publishing, cli } = CATALOGUES[language];
const FOREIGN_LANGUAGE = 'sudoku-import';
const PASTE_KIND = vscode.DocumentDropOrPasteEditKind.Text.append('sudoku');

export function registerImport(): vscode.Disposable {
  const { window, workspace, languages } = vscode;
  const opened = new WeakSet<vscode.TextDocument>();

  /** In a new file, which it returns. The source is left as it is. */
  async function open(text: string, name: string): Promise<vscode.Uri> {
    const importer = importerOf(text, name);
    const set = importer && importWith(importer, text);
    const faulty = set?.puzzles.find(({ fault }) => fault);
    if (faulty?.fault)
      void window.showWarningMessage(
        asPlainText(`${name}:${faulty.line + 1}: ${word(faulty.fault, language)}`),
      );
    return (await openText(set ? importedText(set) : text)).document.uri;
  }

  async function importPuzzles(argument: unknown): Promise<vscode.Uri | undefined> {
    if (typeof argument === 'string') return open(argument, '');
    const source = argument instanceof vscode.Uri ? argument : await askSource();
    if (source === undefined || typeof source === 'string')
      return source === undefined ? undefined : open(source, publishing.clipboard);
    const decoder = new StreamDecoder();
    try {
      return await open(
        decoder.push(await workspace.fs.readFile(source)) + decoder.end(),
        nameOf(source),
      );
    } catch (error) {
      throw error instanceof UndecodableError ? new Error(cli.undecodable[error.fault]) : error;
    }
  }

  function importOnOpening(editor: vscode.TextEditor | undefined): void {
    const document = editor?.document;
    if (
      document?.languageId !== FOREIGN_LANGUAGE ||
      document.isUntitled ||
      document.uri.scheme === 'git' ||
      opened.has(document)
    )
      return;
    opened.add(document);
    void vscode.commands.executeCommand(`${SECTION}.importPuzzles`, document.uri);
  }

  const paster: vscode.DocumentPasteEditProvider = {
    async provideDocumentPasteEdits(document, [range], transfer) {
      // Within a line it may be meant as a note.
      if (document.lineAt(range.start.line).text.slice(0, range.start.character).trim() !== '')
        return undefined;
      const converted = convert((await transfer.get('text/plain')?.asString()) ?? '');
      return typeof converted === 'string'
        ? [
            new vscode.DocumentPasteEdit(
              converted,
              word({ code: 'convertForeign' }, language),
              PASTE_KIND,
            ),
          ]
        : undefined;
    },
  };

  const subscriptions = vscode.Disposable.from(
    registerCommand('importPuzzles', publishing.importFailed, importPuzzles),
    window.onDidChangeActiveTextEditor(importOnOpening),
    languages.registerDocumentPasteEditProvider(LANGUAGE_ID, paster, {
      providedPasteEditKinds: [PASTE_KIND],
      pasteMimeTypes: ['text/plain'],
    }),
  );
  importOnOpening(window.activeTextEditor);
  return subscriptions;
}

/** A file, or the text on the clipboard. */
async function askSource(): Promise<vscode.Uri | string | undefined> {
  const choice = await vscode.window.showQuickPick(
    [publishing.fromFile, publishing.fromClipboard],
    { placeHolder: publishing.askSource },
  );
  if (choice === publishing.fromClipboard) return vscode.env.clipboard.readText();
  return choice && (await vscode.window.showOpenDialog())?.at(0);
}
