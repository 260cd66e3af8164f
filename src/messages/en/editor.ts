import { counted } from './terms';

const keys: Record<
  | 'puzzle'
  | 'title'
  | 'author'
  | 'note'
  | 'kind'
  | 'size'
  | 'box'
  | 'digits'
  | 'solution'
  | 'expect',
  string
> = {
  puzzle: 'Starts a puzzle, and gives its title.',
  title: 'The title. Above the first puzzle, it names the set.',
  author: 'Who set the puzzle.',
  note: 'Free text that goes into exports.',
  kind: 'The kind of puzzle.',
  size: 'The number of rows, from 4 to 25. Without it, the size is read off the grid.',
  box: 'The rows and columns of a box, such as 2x3.',
  digits: 'The symbols of a large grid, such as 0-F or A-P.',
  solution: 'The intended solution. A mismatch is an error.',
  expect: 'Assertions, separated by commas. A broken one is an error.',
};

export const editor = {
  keys,
  beginnerGrade: 'Beginner grade',
  beyondBasics: 'cross-hatching and the last-cell rule do not finish it',
  notGraded: 'Only a puzzle with a unique solution is graded.',
  given: (digit: string): string => `given ${digit}`,
  candidates: (digits: string): string => (digits ? `candidates ${digits}` : 'no candidates'),
  solutionDigit: (digit: string): string => `solution ${digit}`,
  moreProblems: (count: number): string =>
    `The problems of ${counted(count, 'more puzzle')} are not listed. They appear as you scroll to them.`,

  openBoard: 'Show the board',
  boardTitle: 'Sudoku Board',
  showSolution: 'Show solution',
  noPuzzle: 'Put the cursor in a puzzle to see its board.',
  noFile: 'Open a .sudoku file first.',

  exportFormat: 'Export the rated set as',
  exporting: 'Rating puzzles',
  exportProgress: (done: number, total: number): string =>
    `${done.toLocaleString('en')} of ${total.toLocaleString('en')}`,
  exportBlocked: (count: number): string =>
    `${counted(count, 'puzzle')} cannot be exported, so nothing was written.`,
  exportMore: (count: number): string => `and ${count.toLocaleString('en')} more`,
  exportWithout: 'Export the Rest',
  showFirst: 'Go to First',
  exported: (count: number, file: string): string =>
    `Exported ${counted(count, 'puzzle')} to ${file}.`,
  exportFailed: (cause: string): string => `The export failed: ${cause}`,
  nothingToExport: 'This file has no puzzle to export.',
  openFile: 'Open',
};
