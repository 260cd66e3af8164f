import type * as vscode from 'vscode';
import { Gridwright, type Host } from '../service';
import { BoardPanel } from './board-panel';
import { registerCodeActions } from './code-actions';
import { registerDiagnostics } from './diagnostics';
import { Documents } from './documents';
import { registerExport } from './export';
import { registerGenerating } from './generate';
import { registerHunting } from './hunt';
import { registerImport } from './import';
import { registerCopyLink } from './link';
import { registerProviders } from './providers';
import { registerStats } from './stats';
import { registerStudies } from './studies';
import { registerCodeLenses, registerStatusBar } from './summaries';

export function activateWith(context: vscode.ExtensionContext, host: Host): void {
  const service = new Gridwright(host);
  const documents = new Documents(service);
  context.subscriptions.push(
    registerDiagnostics(documents),
    registerProviders(documents),
    registerCodeActions(documents),
    registerCodeLenses(documents),
    registerStatusBar(documents),
    registerExport(documents, service),
    registerCopyLink(documents, service),
    registerImport(),
    registerStats(documents, service),
    registerGenerating(documents, service),
    registerHunting(documents, service, context.globalStorageUri),
    registerStudies(service),
    new BoardPanel(documents, context.extensionUri),
    documents,
    service,
  );
}
