// What a release has promised. Entries are added to the JSON files, and changed only to correct
// a wrong result.

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { inFreshFolder } from '../support/cli';

const load = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** As much of `actual` as `promised` speaks of, since later releases may add fields. */
function narrowed(actual, promised) {
  if (Array.isArray(actual)) return actual.map((item, at) => narrowed(item, promised?.[at]));
  if (!(actual instanceof Object && promised instanceof Object)) return actual;
  return Object.fromEntries(
    Object.keys(promised).map((key) => [key, narrowed(actual[key], promised[key])]),
  );
}

describe('what was released', () => {
  const { folder, run } = inFreshFolder();

  for (const { args, status, lines, json, startsWith } of load('test/compatibility/calls.json')) {
    it(`still holds for ${args}`, () => {
      cpSync('test/compatibility/corpus', folder(), { recursive: true });
      const result = run(args);
      const printed = result.stdout.split(/\r?\n/).slice(0, -1);
      assert.equal(result.status, status, result.stderr);
      if (lines) assert.deepEqual(printed, lines);
      if (json) assert.deepEqual(narrowed(printed.map(JSON.parse), json), json);
      if (startsWith) assert.equal(result.stdout.slice(0, startsWith.length), startsWith);
    });
  }

  it('still has its command ids and settings', () => {
    const { commands, configuration } = load('package.json').contributes;
    const present = [
      ...commands.map(({ command }) => command),
      ...[configuration].flat().flatMap(({ properties }) => Object.keys(properties)),
    ];
    const missing = load('test/compatibility/ids.json').filter((id) => !present.includes(id));
    assert.deepEqual(missing, []);
  });
});
