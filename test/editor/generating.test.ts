// Making puzzles, by keyboard and mouse, with the packaged extension installed.

import { EASY } from '../support/puzzles';
import { withInstalledExtension } from './driver/installed';
import { pick, runCommand, statusShows } from './driver/palette';

describe('generating in the installed .vsix', () => {
  let page, shoot;
  withInstalledExtension('set.sudoku', `${EASY}\n`, (opened) => ({ page, shoot } = opened));

  const toast = (hasText) => page.locator('.notification-toast', { hasText });

  it('refuses an impossible order as it is typed, and fills a possible one', async () => {
    await statusShows(page, 'Unique solution');
    await runCommand(page, 'Gridwright: Generate Puzzles');
    const message = (hasText) => page.locator('.quick-input-message', { hasText }).waitFor();
    await message('Options, separated by commas');
    await page.locator('.quick-input-box input').fill('count 3, clues 16');
    await message('fewer than 17 clues');
    await shoot('generate-refused');
    await page.locator('.quick-input-box input').fill('count 3, grade normal, symmetry rotational');
    await message('Options, separated by commas');
    await page.keyboard.press('Enter');
    await page
      .locator('.codelens-decoration', { hasText: /rotational.symmetry.*Normal/ })
      .first()
      .waitFor();
    await shoot('generated');
  });

  it('stops a hunt on request, and resumes it', async () => {
    const choose = async (text) => {
      await runCommand(page, 'Gridwright: Hunt for a 17-Clue Puzzle');
      await page.getByPlaceholder('Hunting for fewer clues').waitFor();
      await pick(page, text, text);
    };
    await choose('beam search');
    await toast(/the beam has [5-9] clues/).waitFor();
    await shoot('hunting');
    await toast('Hunting').getByRole('button', { name: 'Cancel' }).click();
    await toast('The hunt ended').waitFor();
    await choose('Resume');
    await page.locator('.view-line', { hasText: /puzzle:.1[78].clues/ }).waitFor();
  });
});
