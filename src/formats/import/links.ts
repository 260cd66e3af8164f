// Links, one to a line. They hold the whole puzzle, so nothing is fetched.

import LZString from 'lz-string';
import { defaultBox, squareCellName } from '../../model/problem';
import { splitLines } from '../../model/text';
import { bodyOf } from '../../syntax/lines/tokens';
import { writePuzzle } from '../../syntax/writer';
import { PUZZLINK_SIZES } from '../puzzlink';
import { fpuzzlesText } from './fpuzzles';
import { ImportFault, attempt, type Importer } from './importer';
import { parseJson } from './json';

/** The unpacked text can grow with the square of this. */
export const LONGEST_PAYLOAD = 32_000;
const LONGEST_UNPACKED = 2_000_000;

const LINK =
  /^\s*(?:(?:https?:\/\/)?(?:[\w-]+\.)*(?:f-puzzles\.com|sudokupad\.app|crackingthecryptic\.com|puzz\.link|pzv\.jp)\/|(?:fpuz(?:zles)?)?N4I[\w+/%]{20})/i;

export const links: Importer = {
  recognises: (start) =>
    LINK.test(splitLines(start).find((line) => bodyOf(line).trim() !== '') ?? ''),

  read: (text) => ({
    puzzles: splitLines(text).flatMap((line, index) =>
      bodyOf(line).trim() === '' ? [] : attempt(index, line, () => linkText(line.trim())),
    ),
  }),
};

export function linkText(link: string): string {
  if (!LINK.test(link)) throw new ImportFault({ code: 'otherLink', name: link.slice(0, 40) });
  if (/^\S*?(puzz\.link|pzv\.jp)\//i.test(link.slice(0, 40))) return puzzlinkText(link);
  const id =
    /[?&](?:load|puzzleid)=([^&#]*)/i.exec(link)?.[1] ??
    link.replace(/^[^?#]*?\.(?:com|app)\/(?:sudoku\/)?|[?#].*/gi, '');
  const payload = id
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replaceAll(' ', '+');
  const other = /^(scl|ctc|scf)(?=.{20})/.exec(payload)?.[1];
  if (other) throw new ImportFault({ code: 'otherLink', name: other });
  if (!/^(fpuz|N4I)/.test(payload) && !/[?&]load=/.test(link))
    throw new ImportFault({ code: 'needsNetwork' });
  return fpuzzlesText(parseJson(unpack(payload.replace(/^fpuz(zles)?/, ''))));
}

function unpack(payload: string): string {
  if (payload.length > LONGEST_PAYLOAD)
    throw new ImportFault({ code: 'importTooLarge', what: 'link', most: LONGEST_PAYLOAD });
  let text: string | null = null;
  try {
    text = LZString.decompressFromBase64(payload);
  } catch {
    // The library throws on some damage, and returns nothing on the rest.
  }
  if (!text) throw new ImportFault({ code: 'damagedLink' });
  if (text.length > LONGEST_UNPACKED)
    throw new ImportFault({ code: 'importTooLarge', what: 'link', most: LONGEST_UNPACKED });
  return text;
}

function puzzlinkText(link: string): string {
  const [, type, columns, rows, body = ''] =
    /\?([a-z]+)(?:_\w+)?\/(?:v:[^/]*\/)?(\d+)\/(\d+)(?:\/([^/&#\s]*))?/i.exec(link) ?? [];
  if (type !== 'sudoku')
    throw new ImportFault({ code: 'otherLink', name: type ?? link.slice(0, 40) });
  const side = Number(rows);
  const box = defaultBox(side);
  if (columns !== rows || !box || !PUZZLINK_SIZES.includes(side))
    throw new ImportFault({ code: 'expectedInImport', format: 'puzz.link', what: 'size' });

  const givens = new Uint8Array(side * side);
  const hidden: string[] = [];
  const size = { rows: side, columns: side };
  let cell = 0;
  for (const [token] of body.matchAll(/-[\da-f]{2}|./g)) {
    const digit = token.length > 1 ? parseInt(token.slice(1), 16) : parseInt(token, 36);
    const isSkip = /^[g-z]$/.test(token);
    const isClue = token === '.' || (/^-?[\da-f]+$/.test(token) && digit >= 1 && digit <= side);
    if (!isSkip && (!isClue || cell >= givens.length))
      throw new ImportFault({ code: 'damagedLink' });
    if (token === '.') hidden.push(squareCellName({ size }, cell));
    else if (!isSkip) givens[cell] = digit;
    cell += isSkip ? digit - 15 : 1;
  }
  // Its own writer always spells out the empty cells at the end.
  if (body !== '' && cell < givens.length) throw new ImportFault({ code: 'damagedLink' });
  return writePuzzle(
    { kind: 'sudoku', size, box, givens },
    undefined,
    hidden.length > 0 ? [`unknown: hidden-clue ${hidden.join(' ')}`] : [],
  );
}
