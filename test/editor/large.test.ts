import { EASY } from '../support/puzzles';
import { withInstalledExtension } from './driver/installed';

describe('a file too large for extensions', () => {
  let page;
  withInstalledExtension(
    'huge.sudoku',
    `${EASY}\n`.repeat(660_000),
    (opened) => ({ page } = opened),
    {
      settings: { 'workbench.editorLargeFileConfirmation': 1024 },
    },
  );

  it('is said to be unchecked', async () => {
    await page.locator('.notification-toast', { hasText: 'huge.sudoku is not checked' }).waitFor();
  });
});
