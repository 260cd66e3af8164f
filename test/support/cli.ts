import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

/** Gives each test of the calling suite an empty folder, and the command line to run in it. */
export function inFreshFolder() {
  let folder;
  beforeEach(() => (folder = fs.mkdtempSync(join(tmpdir(), 'gridwright-'))));
  afterEach(() => fs.rmSync(folder, { recursive: true }));

  const write = (name, data) => fs.writeFileSync(join(folder, name), data);
  const read = (name, encoding = 'utf8') => fs.readFileSync(join(folder, name), encoding);
  const settings = (env) => ({
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C', TMPDIR: folder, ...env },
  });

  function run(args, input = '', env = {}) {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [CLI, ...args.split(' ').filter(Boolean)],
      { ...settings(env), input, encoding: 'utf8', maxBuffer: Infinity },
    );
    assert.doesNotMatch(stderr, /^\s+at /m);
    return { status, stdout, stderr };
  }

  return { folder: () => folder, write, read, settings, run };
}
