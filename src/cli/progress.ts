const INTERVAL_MILLISECONDS = 250;
const CLEAR_LINE = '\r\x1b[K';

/** A line on standard error that overwrites itself. It shows only on a terminal. */
export class Progress {
  private shownAt = performance.now();
  private isShown = false;

  show(text: () => string): void {
    if (!process.stderr.isTTY || performance.now() - this.shownAt < INTERVAL_MILLISECONDS) return;
    this.shownAt = performance.now();
    this.isShown = true;
    process.stderr.write(CLEAR_LINE + text());
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}
