import * as vscode from 'vscode';
import {
  DEFAULT_BEAM,
  FEWEST_CLUES,
  HUNT_METHODS,
  bestCluesOf,
  classicProblem,
  cluesIn,
  depthOf,
  isOver,
  newBeamHunt,
  newNeighbourHunt,
  parseCheckpoint,
  type Hunt,
} from '../model/hunt';
import { isClassic } from '../model/problem';
import { hasReached, randomSeed, type Gridwright } from '../service';
import { writePuzzle } from '../syntax/writer';
import { registerCommand, withProgress } from './commands';
import type { Documents } from './documents';
import { generatingWords as words } from './environment';
import { addPuzzles, currentEditor, puzzleAtCursor } from './placing';

const CHECKPOINT = 'hunt.json';

/** Both commands add their best puzzle to the file, and return its number of clues. */
export function registerHunting(
  documents: Documents,
  service: Gridwright,
  storage: vscode.Uri,
): vscode.Disposable {
  const { fs } = vscode.workspace;
  const checkpoint = vscode.Uri.joinPath(storage, CHECKPOINT);

  async function follow(start: Hunt): Promise<number | undefined> {
    const document = currentEditor(documents)?.document;
    const end = await withProgress(words.hunting, (signal, progress) =>
      service.hunt(start, { clues: FEWEST_CLUES, signal }, ({ hunt }) =>
        progress.report({ message: words.huntProgress(bestCluesOf(hunt), depthOf(hunt)) }),
      ),
    );
    const clues = bestCluesOf(end);
    if (end.best !== null)
      await addPuzzles(
        documents,
        document,
        writePuzzle(classicProblem(end.best), words.huntTitle(cluesIn(end.best))),
      );
    if (!hasReached(end, FEWEST_CLUES))
      void vscode.window.showInformationMessage(words.huntEnded(clues));

    const canGoOn = !hasReached(end, FEWEST_CLUES) && !isOver(end);
    if (canGoOn) await fs.writeFile(checkpoint, new TextEncoder().encode(JSON.stringify(end)));
    else if ((await stopped())?.seed === end.seed) await fs.delete(checkpoint);
    return clues ?? undefined;
  }

  function stopped(): Thenable<Hunt | undefined> {
    return fs.readFile(checkpoint).then(
      (bytes) => parseCheckpoint(new TextDecoder().decode(bytes)),
      () => undefined,
    );
  }

  async function hunt(argument: unknown): Promise<number | undefined> {
    const [seed, saved] = [randomSeed(), await stopped()];
    const choices = [
      ...(saved ? [{ label: words.resume, name: 'resume', start: saved }] : []),
      ...HUNT_METHODS.map((name) => ({
        label: words.methods[name],
        name,
        start: name === 'beam' ? newBeamHunt(seed, DEFAULT_BEAM) : newNeighbourHunt(seed),
      })),
    ];
    const choice =
      choices.find(({ name }) => name === argument) ??
      (await vscode.window.showQuickPick(choices, { placeHolder: words.hunting }));
    return choice && follow(choice.start);
  }

  async function reduce(): Promise<number | undefined> {
    const { view, puzzle } = puzzleAtCursor(documents) ?? {};
    if (view?.verdict === 'unique' && puzzle && isClassic(puzzle.problem)) {
      return follow(newNeighbourHunt(randomSeed(), puzzle.problem.givens.join('')));
    }
    void vscode.window.showInformationMessage(words.needsClassic);
    return undefined;
  }

  return vscode.Disposable.from(
    registerCommand('huntFewClues', words.failed, hunt),
    registerCommand('reduceClues', words.failed, reduce),
  );
}
