import * as vscode from 'vscode';
import type { Intent, ToBoard } from '../model/board-protocol';
import { escapeXml } from '../render/svg';
import { Pager, Walker, board, cellSpan } from '../service';
import { fromPosition, toRange } from './convert';
import type { Documents } from './documents';
import { language, words } from './environment';

export const SHOW_BOARD = 'gridwright.showBoard';
const VIEW_TYPE = 'gridwright.board';

/** The one board beside the editor. It shows the puzzle at the cursor of the last `.sudoku` editor. */
export class BoardPanel implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private editor: vscode.TextEditor | undefined;
  private showSolution = false;
  private asGo = false;
  private readonly pager = new Pager(() => this.draw());
  private walker: Walker | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly documents: Documents,
    private readonly extensionUri: vscode.Uri,
  ) {
    const { window, commands } = vscode;
    this.subscriptions = vscode.Disposable.from(
      commands.registerCommand(SHOW_BOARD, (uri?: unknown, line?: unknown) => this.show(uri, line)),
      commands.registerCommand('gridwright.showSteps', (uri?: unknown, line?: unknown) => {
        this.showSteps(true);
        this.show(uri, line);
      }),
      window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: (panel) => Promise.resolve(this.adopt(panel)),
      }),
      window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
      documents.onDidChange((document) => document === this.editor?.document && this.draw()),
      documents.onDidClose((document) => {
        if (document === this.editor?.document) this.editor = undefined;
        this.draw();
      }),
    );
    this.follow(window.activeTextEditor ?? window.visibleTextEditors.at(0));
  }

  dispose(): void {
    this.showSteps(false);
    this.subscriptions.dispose();
  }

  private showSteps(isOn: boolean): void {
    if (!isOn) this.walker?.stop();
    this.walker = isOn ? (this.walker ?? new Walker(() => this.draw())) : undefined;
  }

  /** A menu passes the file, and a CodeLens the line too. */
  private show(uri: unknown, line: unknown): void {
    const { window } = vscode;
    const editors = [window.activeTextEditor, ...window.visibleTextEditors];
    const editor =
      editors.find((one) => one?.document.uri.toString() === String(uri)) ?? editors[0];
    if (editor && typeof line === 'number')
      editor.selection = new vscode.Selection(line, 0, line, 0);
    this.follow(editor);

    if (this.panel) return this.panel.reveal(undefined, true);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.adopt(window.createWebviewPanel(VIEW_TYPE, words.boardTitle, place));
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const { webview } = panel;
    const assets = vscode.Uri.joinPath(this.extensionUri, 'dist', 'webview');
    this.panel?.dispose();
    this.panel = panel;
    panel.iconPath = {
      light: vscode.Uri.joinPath(this.extensionUri, 'media', 'file-light.svg'),
      dark: vscode.Uri.joinPath(this.extensionUri, 'media', 'file-dark.svg'),
    };
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.pager.stop();
      this.showSteps(false);
    });
    webview.options = { enableScripts: true, localResourceRoots: [assets] };
    webview.onDidReceiveMessage((intent: Intent) => this.obey(intent));
    webview.html = page(webview, assets);
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !this.documents.sessionOf(editor.document)) return;
    this.editor = editor;
    this.draw();
  }

  private draw(): void {
    const { panel, editor, showSolution, walker, pager, asGo } = this;
    if (!panel?.visible) return;
    const session = editor && this.documents.sessionOf(editor.document);
    const drawn =
      session &&
      board(session, fromPosition(editor.selection.active), {
        language,
        showSolution,
        walker,
        pager,
        asGo,
      });
    const state = drawn ? { ...drawn, version: editor.document.version } : null;
    void panel.webview.postMessage({ type: 'show', state, showSolution, asGo } satisfies ToBoard);
  }

  private obey(intent: Intent): void {
    if (intent.type === 'show-solution') this.showSolution = intent.value;
    if (intent.type === 'show-steps') this.showSteps(intent.value);
    if (intent.type === 'show-go') this.asGo = intent.value;
    if (intent.type === 'turn-page') this.pager.turn(intent.by);
    if (intent.type === 'go-to-step') this.walker?.goTo(intent.index);
    if (intent.type === 'move-step') this.walker?.move(intent.by);
    if (intent.type !== 'reveal-cell') return this.draw();

    const { editor } = this;
    // A click on a board that the text has moved on from could mean another cell.
    if (editor?.document.version !== intent.version) return;
    const session = this.documents.sessionOf(editor.document);
    const span = session && cellSpan(session, intent.index, intent.cell);
    if (!span) return;
    const { start, end } = toRange(span);
    const options = { viewColumn: editor.viewColumn };
    void vscode.window.showTextDocument(editor.document, options).then((shown) => {
      shown.selection = new vscode.Selection(end, start);
      shown.revealRange(shown.selection);
    });
  }
}

function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const nonce = crypto.randomUUID();
  const asset = (name: string): string =>
    escapeXml(webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString());
  const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;
  return `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="stylesheet" href="${asset('board.css')}" />
    <title>${words.boardTitle}</title>
  </head>
  <body>
    <script nonce="${nonce}" src="${asset('main.js')}"></script>
  </body>
</html>`;
}
