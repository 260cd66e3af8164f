// VS Code as code-server on the loopback address, in headless Chromium.

import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import which from 'which';
import { PATIENCE_MILLISECONDS, type Driver, type EditorWindow } from './driver';
import type { Profile } from './profile';

const PREFIX =
  process.env.CODE_SERVER_PREFIX ?? join(homedir(), '.cache', 'gridwright', 'code-server');
// The `code-server` wrapper takes Node from the PATH, and splits arguments at spaces.
const NODE = join(PREFIX, 'bin', 'node');
const ENTRY = join(PREFIX, 'share', 'code-server', 'out', 'node', 'entry.js');

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

function find(...names: (string | undefined)[]): string | null | undefined {
  return names.map((name) => name && which.sync(name, { nothrow: true })).find(Boolean);
}

export function codeServer(): Driver {
  const executablePath = find(
    process.env.CHROMIUM,
    'chromium',
    'chromium-browser',
    'google-chrome',
  );
  if (!executablePath) throw new Error('there is no Chromium on the PATH, and CHROMIUM names none');
  if (!existsSync(ENTRY)) {
    const installer = find('micromamba', 'mamba', 'conda');
    if (!installer)
      throw new Error(`it is not in ${PREFIX}, and there is no micromamba to install it`);
    const args = [
      'create',
      '-y',
      '-q',
      '-p',
      PREFIX,
      '--override-channels',
      '-c',
      'conda-forge',
      'code-server',
    ];
    execFileSync(installer, args, { stdio: 'inherit' });
  }

  const password = randomUUID();
  const command = ({ flags }: Profile, ...args: string[]) => [
    ENTRY,
    ...flags,
    '--disable-telemetry',
    '--disable-update-check',
    ...args,
  ];
  const environment = ({ root }: Profile) => ({
    PATH: process.env.PATH,
    HOME: root,
    TMPDIR: root,
    PASSWORD: password,
    EXTENSIONS_GALLERY: '{}',
  });

  async function launch(
    profile: Profile,
    payload: Readonly<Record<string, string>>,
    prepare?: (page: Page) => Promise<void>,
  ): Promise<EditorWindow> {
    const args = command(
      profile,
      '--bind-addr',
      '127.0.0.1:0',
      '--disable-workspace-trust',
      '--disable-proxy',
    );
    const server = spawn(NODE, args, {
      env: environment(profile),
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const exited = once(server, 'exit');
    // The negative id is the server's own process group, with its extension hosts.
    const kill = () =>
      server.pid && server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
    process.once('exit', kill);
    let browser: Browser | undefined;
    const close = async () => {
      await browser?.close();
      process.off('exit', kill);
      kill();
      await exited;
    };

    try {
      const origin = await new Promise<string>((resolve, reject) => {
        exited.then(() => reject(new Error('code-server exited')), reject);
        server.stdout.on('data', (text) => {
          const match = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(text);
          if (match) resolve(match[1]);
        });
      });
      browser = await chromium.launch({
        executablePath: executablePath ?? undefined,
        args: CHROMIUM_FLAGS,
      });
      const context = await browser.newContext({
        viewport: { width: 1200, height: 720 },
        locale: 'en-US',
      });
      await context.request.post(`${origin}/login`, { form: { password }, maxRedirects: 0 });
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      await prepare?.(page);

      const entries = Object.entries(payload).map(([key, path]) => [
        key,
        `vscode-remote://${new URL(origin).host}${path}`,
      ]);
      await page.goto(
        `${origin}/?${new URLSearchParams({ folder: profile.workspace, payload: JSON.stringify(entries) })}`,
      );
      return { page, close };
    } catch (error) {
      await close();
      throw error;
    }
  }

  return {
    name: 'code-server',
    install(profile, vsix) {
      execFileSync(NODE, command(profile, '--install-extension', vsix), {
        env: environment(profile),
      });
    },
    open: (profile, file) => launch(profile, { openFile: join(profile.workspace, file) }),
    async runInHost(profile, paths) {
      let finish: (status: number) => void = () => undefined;
      const finished = new Promise<number>((resolve) => (finish = resolve));
      const errors: string[] = [];
      const { close } = await launch(profile, paths, async (page) => {
        await page.exposeFunction(
          'codeAutomationLog',
          (level: string, args: unknown[]) => level === 'error' && errors.push(args.join(' ')),
        );
        await page.exposeFunction('codeAutomationExit', finish);
      });
      const status = await finished;
      await close();
      if (status !== 0)
        throw new Error(`The extension host exited with ${status}:\n${errors.join('\n')}`);
    },
  };
}
