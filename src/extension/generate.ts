import * as vscode from 'vscode';
import { CATALOGUES, word } from '../messages';
import type { Message } from '../model/message';
import { takesMarks, type Problem } from '../model/problem';
import {
  REWORKS,
  orderOf,
  parseWishes,
  type Gridwright,
  type Made,
  type Materials,
  type Order,
  type Rework,
  type Wishes,
} from '../service';
import { writePuzzle } from '../syntax/writer';
import { registerCommand, withProgress } from './commands';
import { asPlainText } from './convert';
import type { Documents } from './documents';
import { generatingWords as words, language, searchOptions } from './environment';
import { addPuzzles, currentEditor, puzzleAtCursor, replacePuzzle } from './placing';

const FIRST_SUGGESTION = 'count 10, grade normal, symmetry rotational';

/** Each command takes its options as an argument, or asks for them, and returns how many it made. */
export function registerGenerating(documents: Documents, service: Gridwright): vscode.Disposable {
  let suggestion = FIRST_SUGGESTION;

  async function generatePuzzles(argument: unknown): Promise<number> {
    const document = currentEditor(documents)?.document;
    const asked = await askOrder(argument, { prompt: words.askRecipe, value: suggestion }, {});
    if (!asked) return 0;
    suggestion = asked.text;
    const made = await make(service, asked.order);
    const recipe = /\bseed\b/i.test(asked.text)
      ? asked.text
      : `${asked.text}, seed ${asked.order.seed}`;
    const texts = made.map(({ problem, number }) =>
      writePuzzle(problem, CATALOGUES[language].terms.untitled(number)),
    );
    if (made.length > 0)
      await addPuzzles(documents, document, `# ${recipe.replace(/\s+/g, ' ')}\n${texts.join('')}`);
    return made.length;
  }

  async function rework(
    { needs, suggestion: value, prepare }: Rework,
    argument: unknown,
  ): Promise<number> {
    const target = puzzleAtCursor(documents);
    if (!target || (needs && target.view.verdict !== needs)) {
      const reason = !target
        ? words.needsPuzzle
        : needs === 'unique'
          ? words.needsUnique
          : words.needsSeveral;
      void vscode.window.showInformationMessage(reason);
      return 0;
    }
    const { avoid, ...materials } = prepare(target.puzzle, target.view);
    const asked = await askOrder(
      value === undefined ? '' : argument,
      { prompt: words.askDifficulty, value: takesMarks(target.puzzle) ? '' : value },
      materials,
    );
    const [made] = asked ? await make(service, { ...asked.order, count: 1 }, avoid) : [];
    if (made) await replacePuzzle(documents, target, made.problem);
    return made ? 1 : 0;
  }

  return vscode.Disposable.from(
    registerCommand('generatePuzzles', words.failed, generatePuzzles),
    ...Object.entries(REWORKS).map(([name, one]) =>
      registerCommand(name, words.failed, (argument) => rework(one, argument)),
    ),
  );
}

/** An impossible order is refused as it is typed. */
async function askOrder(
  argument: unknown,
  box: vscode.InputBoxOptions,
  materials: Materials & { wishes?: Wishes },
): Promise<{ text: string; order: Order } | undefined> {
  const read = (text: string): Order | Message => {
    const wishes = parseWishes(text);
    return 'code' in wishes ? wishes : orderOf({ ...materials.wishes, ...wishes }, materials);
  };
  const validateInput = (text: string): string | undefined => {
    const order = read(text);
    return 'code' in order ? asPlainText(word(order, language)) : undefined;
  };
  const text =
    typeof argument === 'string'
      ? argument
      : await vscode.window.showInputBox({ ...box, validateInput });
  if (text === undefined) return undefined;
  const order = read(text);
  if (!('code' in order)) return { text, order };
  void vscode.window.showErrorMessage(asPlainText(word(order, language)));
  return undefined;
}

/** What was made before a cancel is kept. */
async function make(
  service: Gridwright,
  order: Order,
  avoid?: readonly Problem[],
): Promise<Made[]> {
  const made: Made[] = [];
  const shortage = await withProgress(words.making, (signal, progress) =>
    service.generate(
      { order, avoid, bandShift: searchOptions().bandShift, signal },
      (more, wanted) => {
        made.push(...more);
        progress.report({
          increment: (100 * more.length) / wanted,
          message: words.made(made.length, wanted),
        });
      },
    ),
  );
  if (shortage)
    void vscode.window.showWarningMessage(
      `${words.missing(shortage.missing)} ${words.causes[shortage.cause]}`,
    );
  return made;
}
