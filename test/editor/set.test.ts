// A publisher's job, with the packaged extension installed.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withInstalledExtension } from './driver/installed';
import { goTo, runCommand, statusShows } from './driver/palette';

const TEXT = readFileSync('examples/book.sudoku', 'utf8');
const COUNT = TEXT.match(/^puzzle:/gm).length;

describe('a set in the installed .vsix', () => {
  let profile, page, board, shoot;
  withInstalledExtension(
    'book.sudoku',
    TEXT,
    (opened) => ({ profile, page, board, shoot } = opened),
  );

  const shows = (text) => board.locator('#status', { hasText: text }).waitFor();
  const titles = () => board.locator('#cards strong').allTextContents();

  it('shows a card for each puzzle, filters them, and goes to the one clicked', async () => {
    await statusShows(page, 'Overtype: off');
    await runCommand(page, 'Gridwright: Show Set');
    await shows(new RegExp(`^${COUNT} puzzles$`));
    await shoot('set');
    const last = (await titles()).at(-1);
    await board.locator('#filter').selectOption('faulty');
    await shows(`0 of ${COUNT}`);
    await board.locator('#filter').selectOption('all');
    await board.locator('#cards button', { hasText: last }).click();
    const line = TEXT.split('\n').findLastIndex((one) => one.startsWith('puzzle:')) + 1;
    await statusShows(page, `Ln ${line}, Col 1`);
  });

  it('converts a pasted link', async () => {
    await goTo(page, TEXT.split('\n').length, 1);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate(() =>
      navigator.clipboard.writeText('https://puzz.link/p?sudoku/4/4/1234341221434321'),
    );
    await page.keyboard.press('ControlOrMeta+v');
    await page.locator('.view-line', { hasText: /1.2.\|.3.4/ }).waitFor();
    await shows(new RegExp(`^${COUNT + 1} puzzles$`));
  });

  it('sorts the file by difficulty', async () => {
    const before = await titles();
    await board.getByRole('button', { name: 'Sort the file by difficulty' }).click();
    await board.locator('#cards button').last().filter({ hasNotText: '16 givens' }).waitFor();
    assert.equal((await titles()).length, before.length);
    await board.locator('#histograms-title').click();
    await board.locator('#profile svg').waitFor();
    await shoot('set-histograms');
  });

  it('exports the book', async () => {
    await goTo(page, 1, 1);
    await runCommand(page, 'Gridwright: Export Book');
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await page.locator('.notification-toast', { hasText: 'book.pdf' }).waitFor();
    const text = execFileSync('pdftotext', [join(profile.workspace, 'book.pdf'), '-']).toString();
    assert.match(text, /Answers/);
  });
});
