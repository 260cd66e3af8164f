import { wordsOf } from './tokens';

export type ForeignFormat = 'sdk' | 'xml' | 'json' | 'link' | 'pencil-marks';

const SIGNATURES: readonly (readonly [ForeignFormat, RegExp])[] = [
  ['sdk', /^\s*\[(puzzle|state|pencilmarks|colours)\]\s*$/i],
  ['xml', /^\s*<(\?xml|!doctype|opensudoku|ksudoku|game\b)/i],
  ['json', /^[\s[{]*"[^"]*"\s*:|"N4I[\w+/]{20}/],
  ['link', /^\s*https?:\/\/\S*(f-puzzles|sudokupad|crackingthecryptic|puzz\.link|pzv\.jp)/i],
];

const RISING_DIGITS = /^1?2?3?4?5?6?7?8?9?$/;

/** The other tool's format that a line gives away, if any. */
export function foreignFormatOf(body: string): ForeignFormat | undefined {
  const signed = SIGNATURES.find(([, signature]) => signature.test(body));
  return signed?.[0] ?? (isPencilMarkRow(body) ? 'pencil-marks' : undefined);
}

/** Nine groups of candidates, with more digits than a slip of the finger would explain. */
function isPencilMarkRow(body: string): boolean {
  if (body.includes('.')) return false;
  const groups = wordsOf(body).map(({ text }) => text);
  return (
    groups.length === 9 &&
    groups.every((group) => RISING_DIGITS.test(group)) &&
    groups.join('').length >= 12
  );
}
