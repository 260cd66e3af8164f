import type { Page } from 'playwright-core';

/** Types into the open quick input, and takes the first item with this label. */
export async function pick(page: Page, typed: string, label: string): Promise<void> {
  await page.locator('.quick-input-box input').fill(typed);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
}

export async function runCommand(page: Page, name: string): Promise<void> {
  await page.keyboard.press('F1');
  await pick(page, `>${name}`, name);
}

export function statusShows(page: Page, text: string | RegExp): Promise<void> {
  return page.locator('.statusbar-item', { hasText: text }).waitFor();
}

/** Line and column count from 1. */
export async function goTo(page: Page, line: number, column: number): Promise<void> {
  // The board may have the focus, or the text may not be open yet.
  await page.locator('.editor-group-container .tab.active').first().click();
  await page.keyboard.press('F1');
  await pick(page, `:${line}:${column}`, `line ${line}`);
  await statusShows(page, `Ln ${line}, Col ${column}`);
}
