// A setter's job, by keyboard and mouse, with the packaged extension installed.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { withInstalledExtension } from './driver/installed';
import { goTo, pick, runCommand, statusShows } from './driver/palette';

const DRAFT =
  'puzzle: Draft\nsize: 6\ncage: 7 r1c1 r1c2 r2c1\nthermo: r3c1-r3c4\narrow: r5c2 r5c3 r6c4\nwhite: r1c5 r1c6\n';
const [, KILLER] = readFileSync('examples/variants.sudoku', 'utf8').split('\n\n');

describe('variants in the installed .vsix', () => {
  let page, board, shoot;
  withInstalledExtension(
    'set.sudoku',
    `${DRAFT}\n${KILLER}\n`,
    (opened) => ({ page, board, shoot } = opened),
  );

  it('draws a draft with its true candidates, and the rule at the cursor', async () => {
    await statusShows(page, /At least 1,000 solutions/);
    await goTo(page, 4, 1);
    await runCommand(page, 'Gridwright: Show Board');
    await board.locator('circle.bulb.active').waitFor();
    await board.locator('text.candidate').first().waitFor();
    assert.equal(await board.locator('.cell.cursor').count(), 4);
    assert.deepEqual(await board.locator('text.candidate[data-cell="0"]').allTextContents(), [
      '1',
      '2',
      '4',
    ]);
    await shoot('variant-draft');
  });

  it('marks the lines that contradict each other, and mends that with a fix', async () => {
    await goTo(page, 7, 1);
    await page.keyboard.insertText('cage: 3 r2c2 r2c3\n');
    await statusShows(page, 'No solution');
    await board.locator('.cage.guilty').first().waitFor({ state: 'attached' });
    await goTo(page, 7, 3);
    await page.keyboard.press('ControlOrMeta+.');
    await page.locator('.action-widget', { hasText: 'Remove "cage: 3 r2c2 r2c3"' }).waitFor();
    await shoot('variant-conflict');
    await page.keyboard.press('Enter');
    await goTo(page, 3, 1);
    await statusShows(page, /At least 1,000 solutions/);
  });

  it('fades unnecessary lines, and walks through a killer in a dark theme', async () => {
    await runCommand(page, 'Preferences: Color Theme');
    await pick(page, 'Dark Modern', 'Dark Modern');
    await goTo(page, 8, 1);
    await statusShows(page, /SE-style \d/);
    await page.locator('.squiggly-inline-unnecessary').first().waitFor();
    await runCommand(page, 'Gridwright: Show Steps');
    await board.locator('#walk-heading', { hasText: 'Step 1 of' }).waitFor();
    for (let step = 2; step <= 12; step++) {
      await board.getByText('Next', { exact: true }).click();
      await board.locator('#walk-heading', { hasText: `Step ${step} of` }).waitFor();
    }
    await board.locator('#walk-sentence', { hasText: /differ and add up to/ }).waitFor();
    await shoot('variant-steps');
  });
});
