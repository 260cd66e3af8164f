// Random `.sudoku` texts: mostly sound puzzles in many styles, with some damage.

import fc from 'fast-check';
import {
  EASY,
  EASY_SOLUTION,
  FOUR,
  NORMAL,
  SIX,
  SIXTEEN,
  STAR_ROWS,
  clear,
  rowsOf,
} from './puzzles';

const grids = fc.constantFrom(EASY, NORMAL, clear(EASY, 54, 55, 60, 61), SIX, FOUR, SIXTEEN);

function banded(rows, between) {
  const height = { 4: 2, 6: 2, 9: 3, 16: 4 }[rows.length];
  return rows.flatMap((row, index) => (index > 0 && index % height === 0 ? [between, row] : [row]));
}

export const STYLES = {
  line: (grid) => [grid],
  zeros: (grid) => [grid.replaceAll('.', '0')],
  fields: (grid) => [`id7,${grid},2.5`],
  compact: (grid) => rowsOf(grid),
  spaced: (grid) => rowsOf(grid).map((row) => [...row].join(' ')),
  bordered: (grid) => banded(rowsOf(grid), '---+---+---'),
  framed: (grid) => [
    '+---+',
    ...banded(
      rowsOf(grid).map((row) => `|${row}|`),
      '+---+',
    ),
    '+---+',
  ],
  blankBands: (grid) => banded(rowsOf(grid), ''),
  dashes: (grid) => rowsOf(grid.replaceAll('.', '-')),
  spreadsheet: (grid) => rowsOf(grid).map((row) => [...row].join(',').replaceAll('.', '')),
  commented: (grid) =>
    banded(
      rowsOf(grid).map((row) => `${row} # why`),
      '# band',
    ),
};

const gridLines = fc
  .tuple(grids, fc.constantFrom(...Object.values(STYLES)))
  .map(([grid, style]) => style(grid));

const otherLines = fc.constantFrom(
  ['# a comment'],
  ['Puzzle:  One # of a kind'],
  ['puzzle:'],
  ['title: Set'],
  ['Author : Ann'],
  ['note: a, b'],
  ['expect: Unique ,clues 4..200 # sure'],
  ['size: 9'],
  ['size: 4'],
  ['box: 3x2'],
  ['rules: diagonal'],
  ['cage: 3 r1c1 r1c2'],
  ['kind: queens'],
  ['', 'puzzle:', 'KIND: Domination', 'xoo', 'o.x # edge', '...', 'solution:', '.oo', 'o..', '..o'],
  [
    '',
    'puzzle:',
    'kind: queens',
    'regions:',
    'AAAB',
    'ABBB',
    'CCDD',
    'CDDD',
    '.q..',
    'x...',
    '....',
    '....',
  ],
  ['', 'puzzle:', 'kind: star', ...STAR_ROWS],
  ['digits: 1-G'],
  [`solution: ${EASY_SOLUTION}`],
  ['solution:', ...rowsOf(EASY_SOLUTION)],
  ['regions:', 'AABB', 'AABB', 'CCDD', 'CCDD'],
  ['A title'],
  ['id,puzzle,rating'],
  ['sise: 9'],
  ['cage 3 r1c1'],
  ['---------'],
  [',,,,,,,,'],
  ['123'],
);

const pieces = fc.oneof(
  { weight: 4, arbitrary: gridLines },
  { weight: 4, arbitrary: fc.constant(['']) },
  { weight: 3, arbitrary: otherLines },
  { weight: 2, arbitrary: fc.constant(['', 'puzzle: Next']) },
  fc.constant(new Array(9).fill(NORMAL)),
  gridLines.map((lines) => lines.slice(1)),
);

export const documents = fc
  .array(pieces, { maxLength: 12, size: 'max' })
  .map((parts) => parts.flat().join('\n'));

/** Short texts of the characters that mean something to the parser. */
export const scraps = fc.string({
  unit: fc.constantFrom(...'\n\n\n\r \t,;|+-=.:#0159xAG…５：😀', 'puzzle:', 'solution:', 'size: 4'),
  maxLength: 60,
  size: 'max',
});
