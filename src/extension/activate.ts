import type * as vscode from 'vscode';
import { Gridwright, type Host } from '../service';
import { registerAuthoring } from './authoring';
import { BoardPanel } from './board-panel';
import { registerCodeActions } from './code-actions';
import { registerDiagnostics } from './diagnostics';
import { Documents } from './documents';
import { registerExport } from './export';
import { registerGenerating } from './generate';
import { registerHunting } from './hunt';
import { registerImport } from './import';
import { registerCopyLink } from './link';
import { registerOvertype } from './overtype';
import { registerProviders } from './providers';
import { registerSetView } from './set-view';
import { registerSizeNotice } from './size-notice';
import { registerStats } from './stats';
import { registerStudies } from './studies';
import { registerCodeLenses, registerStatusBar } from './summaries';

export function activateWith(context: vscode.ExtensionContext, host: Host): void {
  const service = new Gridwright(host);
  const documents = new Documents(service);
  context.subscriptions.push(
    registerDiagnostics(documents),
    registerSizeNotice(),
    registerProviders(documents),
    registerCodeActions(documents),
    registerCodeLenses(documents),
    registerStatusBar(documents),
    registerExport(documents, service),
    registerCopyLink(documents, service),
    registerImport(),
    registerAuthoring(documents),
    registerOvertype(documents),
    registerSetView(documents, service, context.extensionUri),
    registerStats(documents, service),
    registerGenerating(documents, service),
    registerHunting(documents, service, context.globalStorageUri),
    registerStudies(service),
    new BoardPanel(documents, context.extensionUri),
    documents,
    service,
  );
}
