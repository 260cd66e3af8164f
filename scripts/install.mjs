// Installs the locked dependencies unless they are there already. It runs before anything is
// installed, so it is plain JavaScript.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

const isInstalled = Object.entries(read('package-lock.json').packages).every(
  ([path, { version, optional }]) =>
    path === '' || optional || read(`${path}/package.json`)?.version === version,
);

if (!isInstalled) {
  // The flags undo what `npm install --global` passes down when it builds from a git URL.
  const command =
    'npm ci --global=false --prefix . --include=dev --ignore-scripts --loglevel=error';
  process.exitCode = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status ?? 1;
}
