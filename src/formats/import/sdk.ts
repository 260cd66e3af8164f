// The .sdk files of SadMan and SudoCue.

import { splitLines } from '../../model/text';
import { fold } from '../../syntax/lines/characters';
import { textLines } from '../../syntax/writer';
import { PROGRESS_NOTE, attempt, classicText, type Importer } from './importer';

const HEADER = /^#([ADCBSLUNHT])\s?(.*)$/;
const SECTION = /^\s*\[(\w+)\]\s*$/;
const LABELS: Readonly<Partial<Record<string, string>>> = {
  B: 'Date: ',
  S: 'Source: ',
  L: 'Level: ',
  U: 'URL: ',
  N: 'Solutions: ',
  H: 'Clues: ',
  T: 'Seconds: ',
};

export const sdk: Importer = {
  recognises(start, name) {
    const lines = splitLines(start).filter((line) => line.trim() !== '');
    const headers = lines.filter((line) => HEADER.test(line));
    if (lines.some((line) => /^\s*\[puzzle\]\s*$/i.test(line)))
      return HEADER.test(lines[0]) || SECTION.test(lines[0]);
    // Without its sections it is also a `.sudoku` file with comments.
    const hasOnlyRows = lines
      .slice(0, headers.length + 9)
      .every((line) => HEADER.test(line) || /^[\d.]{9}\s*$/.test(line));
    return (
      hasOnlyRows &&
      lines.length > headers.length &&
      headers.length >= (/\.sdk$/i.test(name) ? 1 : 2)
    );
  },

  read(text) {
    const puzzles: { line: number; lines: string[]; cells: string }[] = [];
    let section = 'puzzle';
    splitLines(text).forEach((own, line) => {
      const name = SECTION.exec(own)?.[1].toLowerCase();
      const isRow = name === undefined && !own.startsWith('#') && own.trim() !== '';
      const latest = puzzles.at(-1);
      const opens =
        HEADER.test(own) ||
        name === 'puzzle' ||
        (isRow && section === 'puzzle' && latest?.lines.at(-1)?.trim() === '');
      if (!latest || (opens && latest.cells.length >= 81)) {
        puzzles.push({ line, lines: [], cells: '' });
        section = 'puzzle';
      }
      const puzzle = puzzles[puzzles.length - 1];
      section = name ?? section;
      puzzle.lines.push(own);
      if (isRow && section === 'puzzle') puzzle.cells += fold(own).replace(/\s/g, '');
    });
    return {
      puzzles: puzzles.map(({ line, lines, cells }) =>
        attempt(line, lines.join('\n'), () => puzzleOf(lines, cells)),
      ),
    };
  },
};

function puzzleOf(lines: readonly string[], cells: string): string {
  const headers = lines.flatMap((line) => {
    const [, letter, text] = HEADER.exec(line) ?? [];
    return letter ? [{ letter, text }] : [];
  });
  const all = (wanted: string): string =>
    headers
      .filter(({ letter }) => letter === wanted)
      .map(({ text }) => text)
      .join(' ');
  const notes = headers
    .filter(({ letter }) => !'AD'.includes(letter))
    .map(({ letter, text }) => (LABELS[letter] ?? '') + text);
  const hasProgress = lines.some((line) => /^\s*\[(state|pencilmarks|colours)\]/i.test(line));
  return classicText(
    cells,
    [
      ...textLines('author', all('A')),
      ...textLines('note', [...notes, ...(hasProgress ? [PROGRESS_NOTE] : [])].join('\n')),
    ],
    all('D'),
  );
}
