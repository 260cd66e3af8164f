import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CATALOGUES, languageOf } from '../../src/messages';

function leaves(value, path = '') {
  if (typeof value !== 'object') return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}/${key}`));
}

const json = (file) => JSON.parse(readFileSync(file, 'utf8'));

describe('the catalogues', () => {
  const pairs = {
    messages: [CATALOGUES.en, CATALOGUES.ja],
    manifest: [json('package.nls.json'), json('package.nls.ja.json')],
  };
  for (const [name, [english, japanese]] of Object.entries(pairs)) {
    it(`translate every entry of the ${name}`, () => {
      const translated = new Map(leaves(japanese));
      for (const [path, entry] of leaves(english)) {
        assert.ok(translated.has(path), path);
        const hasOwnWords = typeof entry === 'string' || /["'`]/.test(String(entry));
        if (hasOwnWords) assert.notEqual(String(translated.get(path)), String(entry), path);
      }
    });
  }

  it('have an entry for each placeholder of the manifest', () => {
    const used = readFileSync('package.json', 'utf8').match(/(?<="%)[\w.]+(?=%")/g);
    assert.deepEqual(used.toSorted(), Object.keys(pairs.manifest[0]).toSorted());
  });

  it('are chosen by locale', () => {
    assert.deepEqual(['ja', 'ja_JP.UTF-8', 'jam', 'C', undefined].map(languageOf), [
      'ja',
      'ja',
      'en',
      'en',
      'en',
    ]);
  });
});
