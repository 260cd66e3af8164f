import * as vscode from 'vscode';
import { EXPORT_FORMATS } from '../formats';
import { ExportJoiner } from '../formats/format';
import type { FindingRecord } from '../model/record';
import type { Gridwright } from '../service';
import { asPlainText } from './convert';
import type { Documents } from './documents';
import { words } from './environment';
import { nameOf, registerSetCommand, type PuzzleSet } from './whole-set';

const RATED_FORMATS = ['csv', 'json'] as const;
type RatedFormat = (typeof RATED_FORMATS)[number];

/** For key bindings and other extensions. The user is asked whatever is left out. */
interface ExportArguments {
  readonly format?: RatedFormat;
  readonly target?: vscode.Uri;
  readonly skipNonUnique?: boolean;
}

interface RatedSet {
  readonly text: string;
  readonly count: number;
  readonly leftOut: readonly FindingRecord[];
}

const MOST_NAMED = 8;

/** The command returns the file that it wrote, or undefined. */
export function registerExport(documents: Documents, service: Gridwright): vscode.Disposable {
  const command = { name: 'exportRatedSet', failed: words.exportFailed };
  return registerSetCommand({ documents, service }, command, (set, given) =>
    exportSet(set, given ?? {}),
  );
}

async function exportSet(
  puzzles: PuzzleSet,
  given: ExportArguments,
): Promise<vscode.Uri | undefined> {
  const { document } = puzzles;
  const format = RATED_FORMATS.find((name) => name === given.format) ?? (await askFormat());
  if (!format) return undefined;
  const set = await rate(puzzles, format);
  if (set.leftOut.length > 0 && !(given.skipNonUnique ?? (await askToLeaveOut(document, set)))) {
    return undefined;
  }
  const target = given.target ?? (await askTarget(document, format));
  if (!target) return undefined;

  await writeWhole(target, set.text);
  const message = asPlainText(words.exported(set.count, nameOf(target)));
  void vscode.window
    .showInformationMessage(message, words.openFile)
    .then((choice) => (choice ? vscode.window.showTextDocument(target) : undefined));
  return target;
}

async function askFormat(): Promise<RatedFormat | undefined> {
  const items = RATED_FORMATS.map((format) => ({ label: format.toUpperCase(), format }));
  return (await vscode.window.showQuickPick(items, { placeHolder: words.exportFormat }))?.format;
}

function askTarget(
  { uri, isUntitled }: vscode.TextDocument,
  format: RatedFormat,
): Thenable<vscode.Uri | undefined> {
  const { extension } = EXPORT_FORMATS[format];
  const path = `${uri.path.replace(/\.sudoku$/i, '')}.${extension}`;
  return vscode.window.showSaveDialog({
    defaultUri: isUntitled ? undefined : uri.with({ path }),
    filters: { [format.toUpperCase()]: [extension] },
  });
}

async function askToLeaveOut(
  document: vscode.TextDocument,
  { count, leftOut }: RatedSet,
): Promise<boolean> {
  const named = leftOut
    .slice(0, MOST_NAMED)
    .map(({ line, message }) => `${nameOf(document.uri)}:${line}: ${message}`);
  if (leftOut.length > MOST_NAMED) named.push(words.exportMore(leftOut.length - MOST_NAMED));
  const choice = await vscode.window.showWarningMessage(
    words.exportBlocked(leftOut.length),
    { modal: true, detail: named.join('\n') },
    words.showFirst,
    ...(count > 0 ? [words.exportWithout] : []),
  );
  if (choice === words.showFirst) {
    const line = leftOut[0].line - 1;
    await vscode.window.showTextDocument(document, {
      selection: new vscode.Range(line, 0, line, 0),
    });
  }
  return choice === words.exportWithout;
}

async function rate(puzzles: PuzzleSet, format: RatedFormat): Promise<RatedSet> {
  const joiner = new ExportJoiner(EXPORT_FORMATS[format]);
  const leftOut: FindingRecord[] = [];
  let text = '';
  let done = 0;
  await puzzles.report({ name: 'export', format }, (result) => {
    text += joiner.add(result.text);
    done += result.puzzles;
    leftOut.push(...result.complaints.filter(({ code }) => code === 'not-exported'));
  });
  return { text: text + joiner.end(), count: done - leftOut.length, leftOut };
}

/** Through a temporary file, so that a failure leaves any earlier export as it was. */
async function writeWhole(target: vscode.Uri, text: string): Promise<void> {
  const { fs } = vscode.workspace;
  const temporary = target.with({ path: `${target.path}.${crypto.randomUUID()}.tmp` });
  try {
    await fs.writeFile(temporary, new TextEncoder().encode(text));
    // Overwriting by a rename would delete a folder with all that is in it.
    const existing = await fs.stat(target).then(undefined, () => undefined);
    if (existing && existing.type & vscode.FileType.Directory) {
      throw vscode.FileSystemError.FileIsADirectory(target);
    }
    await fs.rename(temporary, target, { overwrite: true });
  } catch (error) {
    await fs.delete(temporary).then(undefined, () => undefined);
    throw error;
  }
}
