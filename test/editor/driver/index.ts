import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { codeServer } from './code-server';
import { desktop } from './desktop';
import type { Driver } from './driver';
import { createProfile } from './profile';

const DRIVERS: Record<string, () => Driver | Promise<Driver>> = {
  desktop,
  'code-server': codeServer,
};
let chosen: Promise<Driver> | undefined;

/** A real VS Code: the first that can be had, or the one that GRIDWRIGHT_EDITOR names. */
export function editor(): Promise<Driver> {
  return (chosen ??= choose());
}

async function choose(): Promise<Driver> {
  const reasons = [];
  const wanted = process.env.GRIDWRIGHT_EDITOR;
  for (const name of wanted ? [wanted] : Object.keys(DRIVERS)) {
    try {
      const driver = await DRIVERS[name]();
      console.error(`    (in ${driver.name})`);
      return driver;
    } catch (error) {
      reasons.push(`${name}: ${String(error)}`);
    }
  }
  throw new Error(`No VS Code can be had.\n${reasons.join('\n')}`);
}

/** Runs a module's `run` inside the Node or the web extension host, and returns its result. */
export async function runInHost(host: 'node' | 'web', entry: string): Promise<unknown> {
  const profile = createProfile();
  try {
    const extensionDevelopmentPath = profile.copyExtension(host);
    const extensionTestsPath = join(extensionDevelopmentPath, 'inside.js');
    await build({
      stdin: {
        resolveDir: '.',
        contents: `
          import { Uri, workspace } from 'vscode';
          import { run as work } from ${JSON.stringify(entry)};
          export async function run() {
            const result = new TextEncoder().encode(JSON.stringify(await work()));
            await workspace.fs.writeFile(Uri.joinPath(workspace.workspaceFolders[0].uri, 'result.json'), result);
          }`,
      },
      bundle: true,
      format: 'cjs',
      platform: host === 'web' ? 'browser' : 'node',
      external: ['vscode'],
      outfile: extensionTestsPath,
    });
    await (await editor()).runInHost(profile, { extensionDevelopmentPath, extensionTestsPath });
    return JSON.parse(readFileSync(join(profile.workspace, 'result.json'), 'utf8'));
  } finally {
    profile.remove();
  }
}
