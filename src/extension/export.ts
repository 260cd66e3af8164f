import * as vscode from 'vscode';
import { EXPORT_FORMATS, type ExportFormatName } from '../formats';
import { CATALOGUES } from '../messages';
import type { FindingRecord } from '../model/record';
import { MOST_PIXELS, parseWidth, pixelsOf, type ExportRequest, type Gridwright } from '../service';
import { withProgress } from './commands';
import { asPlainText } from './convert';
import type { Documents } from './documents';
import { language, words } from './environment';
import { nameOf, writeAll } from './files';
import { registerSetCommand, type PuzzleSet } from './whole-set';

const { publishing } = CATALOGUES[language];
const ALL_FORMATS = Object.keys(EXPORT_FORMATS) as ExportFormatName[];
const MOST_NAMED = 8;

/** For key bindings and other extensions. The user is asked whatever is left out. */
interface ExportArguments extends Pick<ExportRequest, 'sort' | 'dedupe' | 'unproved'> {
  readonly format?: ExportFormatName;
  /** For pictures, a folder. */
  readonly target?: vscode.Uri;
  readonly width?: string;
  readonly skipNonUnique?: boolean;
}

/** Each command returns the file or folder that it wrote, or undefined. */
export function registerExport(documents: Documents, service: Gridwright): vscode.Disposable {
  const commands = {
    exportRatedSet: ['csv', 'json'],
    exportBook: ['pdf'],
    exportAs: ALL_FORMATS,
  } as const;
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([name, formats]) =>
      registerSetCommand(
        { documents, service },
        { name, failed: words.exportFailed },
        (set, given) => exportSet(service, set, formats, given ?? {}),
      ),
    ),
  );
}

async function exportSet(
  service: Gridwright,
  set: PuzzleSet,
  formats: readonly ExportFormatName[],
  given: ExportArguments,
): Promise<vscode.Uri | undefined> {
  const { document } = set;
  const format =
    formats.find((name) => name === given.format || formats.length === 1) ??
    (await askFormat(formats));
  const isPictures = format === 'svg' || format === 'png';
  const width = isPictures ? parseWidth(given.width ?? (await askWidth()) ?? '') : undefined;
  if (!format || (isPictures && !width)) return undefined;

  const publication = service.publish({ ...given, format, width }, language);
  const [file, remarks] = [nameOf(document.uri), [] as FindingRecord[]];
  let text = '';
  await set.report(publication.command, (result) => {
    text += publication.add(result, file);
    remarks.push(...result.complaints.filter(({ code }) => code === 'not-exported'));
  });
  const leftOut = remarks.filter(isBlocking);
  if (
    leftOut.length > 0 &&
    !(given.skipNonUnique ?? (await askToLeaveOut(document, leftOut, publication.count > 0)))
  )
    return undefined;

  const { isDrawn, extension } = publication.format;
  const made = isDrawn
    ? await withProgress(publishing.drawing, (signal) => publication.draw(signal))
    : [{ name: '', data: text + publication.endText() }];
  const faults = publication.complaints.filter(isBlocking);
  if (faults.length > 0) await askToLeaveOut(document, faults, false);
  const target =
    made.length > 0 && (given.target ?? (await askTarget(document, extension, isPictures)));
  if (!target) return undefined;
  if (target.toString() === document.uri.toString())
    throw new Error(CATALOGUES[language].cli.outputIsInput(file));
  await writeAll(
    made.map(({ name, data }) => [
      isPictures ? vscode.Uri.joinPath(target, `${name}.${extension}`) : target,
      data,
    ]),
  );

  const warnings = [...remarks, ...publication.complaints].filter(
    ({ severity }) => severity === 'warning',
  );
  if (warnings.length > 0)
    void vscode.window.showWarningMessage(asPlainText(listOf(document, warnings).join(' ')));
  void vscode.window
    .showInformationMessage(
      asPlainText(words.exported(publication.count, nameOf(target))),
      words.openFile,
    )
    .then(
      (choice) =>
        choice &&
        (isDrawn
          ? vscode.commands.executeCommand(isPictures ? 'revealInExplorer' : 'vscode.open', target)
          : vscode.window.showTextDocument(target)),
    );
  return target;
}

function isBlocking({ severity }: FindingRecord): boolean {
  return severity === 'error';
}

async function askFormat(
  formats: readonly ExportFormatName[],
): Promise<ExportFormatName | undefined> {
  const items = formats.map((format) => ({
    label: format.toUpperCase(),
    description: publishing.formats[format],
    format,
  }));
  return (
    await vscode.window.showQuickPick(items, {
      placeHolder: words.exportFormat,
      matchOnDescription: true,
    })
  )?.format;
}

function askWidth(): Thenable<string | undefined> {
  const validateInput = (text: string): string | undefined =>
    parseWidth(text) && pixelsOf({ width: parseWidth(text) }) <= MOST_PIXELS
      ? undefined
      : publishing.badWidth;
  return vscode.window.showInputBox({ prompt: publishing.askWidth, value: '90mm', validateInput });
}

async function askTarget(
  { uri, isUntitled }: vscode.TextDocument,
  extension: string,
  isFolder: boolean,
): Promise<vscode.Uri | undefined> {
  const stem = uri.path.replace(/\.sudoku$/i, '') + (extension === 'sudoku' ? '-export' : '');
  if (!isFolder) {
    return vscode.window.showSaveDialog({
      defaultUri: isUntitled ? undefined : uri.with({ path: `${stem}.${extension}` }),
      filters: { [extension.toUpperCase()]: [extension] },
    });
  }
  const defaultUri = isUntitled ? undefined : vscode.Uri.joinPath(uri, '..');
  return (
    await vscode.window.showOpenDialog({
      defaultUri,
      canSelectFiles: false,
      canSelectFolders: true,
      title: publishing.askFolder,
    })
  )?.at(0);
}

function listOf(document: vscode.TextDocument, findings: readonly FindingRecord[]): string[] {
  const named = findings
    .slice(0, MOST_NAMED)
    .map(({ line, message }) => `${nameOf(document.uri)}:${line}: ${message}`);
  return findings.length > MOST_NAMED
    ? [...named, words.exportMore(findings.length - MOST_NAMED)]
    : named;
}

async function askToLeaveOut(
  document: vscode.TextDocument,
  faults: readonly FindingRecord[],
  canGoOn: boolean,
): Promise<boolean> {
  const choice = await vscode.window.showWarningMessage(
    canGoOn ? words.exportBlocked(faults.length) : publishing.nothingWritten,
    { modal: true, detail: listOf(document, faults).join('\n') },
    words.showFirst,
    ...(canGoOn ? [words.exportWithout] : []),
  );
  if (choice === words.showFirst) {
    const line = faults[0].line - 1;
    await vscode.window.showTextDocument(document, {
      selection: new vscode.Range(line, 0, line, 0),
    });
  }
  return choice === words.exportWithout;
}
