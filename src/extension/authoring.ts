// Commands that start a puzzle, or turn one into its disguise.

import * as vscode from 'vscode';
import { CATALOGUES, word } from '../messages';
import { BLANKS, transform, type Transform } from '../service';
import { writePuzzle } from '../syntax/writer';
import { registerCommand } from './commands';
import { asPlainText } from './convert';
import type { Documents } from './documents';
import { applyFresh } from './edit-queue';
import { generatingWords, language } from './environment';
import { addPuzzles, currentEditor, puzzleAtCursor, type Target } from './placing';

const { editing, terms } = CATALOGUES[language];

export function registerAuthoring(documents: Documents): vscode.Disposable {
  async function newPuzzle(argument: unknown): Promise<void> {
    const choices = (Object.keys(BLANKS) as (keyof typeof BLANKS)[]).map((name) => ({
      name,
      label: editing.blanks[name],
    }));
    const choice =
      choices.find(({ name }) => name === argument) ??
      (await vscode.window.showQuickPick(choices, { placeHolder: editing.askKind }));
    if (!choice) return;
    const document = currentEditor(documents)?.document;
    const count = (document && documents.sessionOf(document)?.document.puzzles.length) ?? 0;
    await addPuzzles(
      documents,
      document,
      writePuzzle(BLANKS[choice.name](), terms.untitled(count + 1)),
    );
    await vscode.commands.executeCommand('gridwright.editOnBoard');
  }

  /** Returns whether the puzzle could be changed. */
  async function change(ask: (target: Target) => Promise<Transform | undefined>): Promise<boolean> {
    const target = puzzleAtCursor(documents);
    const session = target && documents.sessionOf(target.document);
    const asked = target && (await ask(target));
    if (target && !asked) return false;
    const refusal =
      session && asked
        ? await applyFresh(target.document, () => transform(session, target.view.start, asked))
        : generatingWords.needsPuzzle;
    if (refusal) void vscode.window.showInformationMessage(asPlainText(refusal));
    return refusal === undefined;
  }

  async function askOrder(
    { document, view, puzzle }: Target,
    argument: unknown,
  ): Promise<Transform | undefined> {
    const validateInput = (symbols: string): string | undefined => {
      const session = documents.sessionOf(document);
      const outcome = session && transform(session, view.start, { type: 'relabel', symbols });
      return outcome && 'code' in outcome ? asPlainText(word(outcome, language)) : undefined;
    };
    const box = {
      prompt: editing.askOrder(puzzle.alphabet),
      value: [...puzzle.alphabet].reverse().join(''),
      validateInput,
    };
    const symbols = typeof argument === 'string' ? argument : await vscode.window.showInputBox(box);
    return symbols === undefined ? undefined : { type: 'relabel', symbols };
  }

  const commands: Record<string, (argument: unknown) => Promise<unknown>> = {
    newPuzzle,
    rotatePuzzle: () => change(() => Promise.resolve({ type: 'rotate' })),
    mirrorPuzzle: () => change(() => Promise.resolve({ type: 'mirror' })),
    relabelPuzzle: (argument) => change((target) => askOrder(target, argument)),
  };
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([name, work]) => registerCommand(name, editing.failed, work)),
  );
}
