// VS Code keeps a very large file from extensions, and its silence would look like a clean check.

import * as vscode from 'vscode';
import { asPlainText } from './convert';
import { words } from './environment';

const MOST_MEGABYTES = 50;

async function warnIfTooLarge({ input }: vscode.Tab): Promise<void> {
  if (!(input instanceof vscode.TabInputText) || !/\.sudoku$/i.test(input.uri.path)) return;
  const { uri } = input;
  const stat = await vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
  if (!stat || stat.size <= MOST_MEGABYTES * 2 ** 20) return;
  // The limit is on characters, so a file of more bytes may still have come through.
  const isShared = await vscode.workspace.openTextDocument(uri).then(Boolean, () => false);
  if (isShared) return;
  const name = vscode.workspace.asRelativePath(uri);
  void vscode.window.showWarningMessage(asPlainText(words.fileTooLarge(name, MOST_MEGABYTES)));
}

export function registerSizeNotice(): vscode.Disposable {
  const { tabGroups } = vscode.window;
  const look = (tabs: readonly vscode.Tab[]): void => void Promise.all(tabs.map(warnIfTooLarge));
  look(tabGroups.all.flatMap(({ tabs }) => tabs));
  return tabGroups.onDidChangeTabs(({ opened }) => look(opened));
}
