import * as vscode from 'vscode';
import { CATALOGUES } from '../messages';
import type { Position } from '../model/text';
import { cellSpan, isInGrid, overtype, type Session } from '../service';
import { registerCommand } from './commands';
import { fromPosition } from './convert';
import type { Documents } from './documents';
import { Queue, applyFresh } from './edit-queue';
import { LANGUAGE_ID, language } from './environment';

const TOGGLE = 'gridwright.toggleOvertype';
const { editing } = CATALOGUES[language];

interface Typing {
  readonly text: string;
  readonly replaceCharCnt?: number;
  readonly replacePrevCharCnt?: number;
}

/** Typing is taken over only while the mode is on, since only one extension at a time can have it. */
export function registerOvertype(documents: Documents): vscode.Disposable {
  const { window, commands } = vscode;
  const item = window.createStatusBarItem('overtype', vscode.StatusBarAlignment.Right, 1000);
  Object.assign(item, {
    name: editing.overtypeName,
    command: TOGGLE,
    tooltip: editing.overtypeHelp,
  });
  let takeover: vscode.Disposable | undefined;

  const showState = (): void => {
    item.text = editing.overtype(takeover !== undefined);
    if (window.activeTextEditor?.document.languageId === LANGUAGE_ID) item.show();
    else item.hide();
  };
  showState();
  return vscode.Disposable.from(
    item,
    window.onDidChangeActiveTextEditor(showState),
    registerCommand('toggleOvertype', editing.overtypeTaken, async () => {
      takeover?.dispose();
      takeover = takeover ? undefined : takeOverTyping(documents);
      showState();
      await commands.executeCommand('workbench.action.focusActiveEditorGroup');
      return takeover !== undefined;
    }),
    { dispose: () => void takeover?.dispose() },
  );
}

function takeOverTyping(documents: Documents): vscode.Disposable {
  const { window, commands } = vscode;
  const queue = new Queue();
  /** What an input method is composing in a grid. It is held back until it is final. */
  let composed: string | undefined;

  function caret():
    { editor: vscode.TextEditor; session: Session; position: Position } | undefined {
    const editor = window.activeTextEditor;
    const session = editor && documents.sessionOf(editor.document);
    return session && editor.selections.length === 1
      ? { editor, session, position: fromPosition(editor.selection.start) }
      : undefined;
  }

  async function type(text: string): Promise<void> {
    for (const character of text) {
      const at = caret();
      const typed = at && overtype(at.session, at.position, character);
      if (!typed) {
        await commands.executeCommand('default:type', { text: character });
        continue;
      }
      await applyFresh(at.editor.document, () => typed.edits);
      const next = cellSpan(at.session, typed.index, typed.cell + 1);
      const span = next ?? cellSpan(at.session, typed.index, typed.cell);
      if (span)
        at.editor.selection = new vscode.Selection(
          span.line,
          span[next ? 'start' : 'end'],
          span.line,
          span[next ? 'start' : 'end'],
        );
    }
  }

  const compose =
    (name: string) =>
    (typing: Typing): unknown => {
      if (composed === undefined)
        return name === 'type'
          ? type(typing.text)
          : commands.executeCommand(`default:${name}`, typing);
      composed =
        composed.slice(
          0,
          composed.length - (typing.replaceCharCnt ?? typing.replacePrevCharCnt ?? 0),
        ) + typing.text;
      return undefined;
    };
  const handlers: Record<string, (typing: Typing) => unknown> = {
    type: compose('type'),
    replacePreviousChar: compose('replacePreviousChar'),
    compositionType: compose('compositionType'),
    compositionStart() {
      const at = caret();
      composed = at && isInGrid(at.session, at.position) ? '' : undefined;
      return composed === undefined && commands.executeCommand('default:compositionStart');
    },
    compositionEnd() {
      const text = composed;
      composed = undefined;
      return text === undefined ? commands.executeCommand('default:compositionEnd') : type(text);
    },
  };
  return vscode.Disposable.from(
    ...Object.entries(handlers).map(([name, handle]) =>
      commands.registerCommand(name, (typing: Typing) => queue.add(() => handle(typing))),
    ),
  );
}
