const WIDTH = 300;
const HEIGHT = 52;
const LABEL_WIDTH = 26;
const WIDEST_BAR = 6;
/** In tenths. An easy solve does not fill the height, or it would look like a hard one. */
const LOWEST_TOP = 30;

// An image in a hover cannot follow the theme, so these read on both light and dark.
const INK = '#888';
const BAR = '#4a90d9';
const HARDEST_BAR = '#e8833a';

/** A bar for each step of a solve, as high as its rating in tenths. */
export function pathChart(path: Uint8Array): string {
  const hardest = Math.max(...path);
  const pitch = Math.min(WIDEST_BAR, (WIDTH - LABEL_WIDTH) / path.length);
  const width = Math.max(0.8 * pitch, 1).toFixed(2);
  const topOf = (tenths: number): string =>
    (HEIGHT - ((HEIGHT - 6) * tenths) / Math.max(hardest, LOWEST_TOP)).toFixed(1);
  const bars = (colour: string, isHardest: boolean): string => {
    const strokes = Array.from(path, (tenths, step) => {
      const x = (LABEL_WIDTH + (step + 0.5) * pitch).toFixed(1);
      return (tenths === hardest) === isHardest ? `M${x} ${HEIGHT}V${topOf(tenths)}` : '';
    });
    return `<path d="${strokes.join('')}" stroke="${colour}" stroke-width="${width}"/>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">`,
    `<text y="${topOf(hardest)}" dy="4" font-size="11" font-family="sans-serif" fill="${INK}">`,
    `${(hardest / 10).toFixed(1)}</text>`,
    `<path d="M${LABEL_WIDTH} ${topOf(hardest)}H${WIDTH}" stroke="${INK}" stroke-dasharray="1 3"/>`,
    bars(BAR, false),
    bars(HARDEST_BAR, true),
    '</svg>',
  ].join('');
}
