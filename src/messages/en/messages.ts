import type { Symmetry } from '../../model/problem';
import type { MessageWords } from '../types';
import { editingMessages } from './editing';
import { recipeMessages } from './generating';
import { kindMessages } from './kinds';
import { publishingMessages } from './publishing';
import { ruleMessages } from './rules';
import { counted, listed, terms } from './terms';

const FORMATS = {
  sdk: 'an .sdk file',
  xml: 'XML',
  json: 'JSON',
  link: 'a link to a puzzle',
  'pencil-marks': 'a grid of pencil marks',
};

const PROSE = {
  title: 'Read as the title. Start the line with "#" to make it a comment.',
  note: 'Read as a note. Start the line with "#" to make it a comment.',
  header: "Skipped as a table's header row.",
};

function keeping(symmetry: Symmetry | undefined): string {
  return symmetry ? `, keeping ${terms.symmetries[symmetry]}` : '';
}

const quoted = (text: string): string => `"${text}"`;

function clues(cells: readonly string[], rules: readonly string[]): string[] {
  const givens = `the given${cells.length > 1 ? 's' : ''} at ${listed(cells)}`;
  return [...rules.map(quoted), ...(cells.length > 0 ? [givens] : [])];
}

export const messages: MessageWords = {
  ...ruleMessages,
  ...recipeMessages,
  ...editingMessages,
  ...publishingMessages,
  ...kindMessages,

  unknownKey: ({ name, nearest }) => `Unknown key "${name}". Did you mean "${nearest}"?`,
  unknownRule: ({ name, nearest }) => `Unknown rule "${name}". Did you mean "${nearest}"?`,
  unknownAssertion: ({ name, nearest }) => `Cannot expect "${name}". Did you mean "${nearest}"?`,
  repeatedKey: ({ key }) => `"${key}" is given twice. Keep one.`,
  firstUse: () => 'First given here.',
  keyNeedsPuzzle: ({ key }) =>
    `"${key}" belongs to one puzzle, but stands among the file's keys. Put a "puzzle:" line above it.`,
  strayKey: ({ key }) =>
    `"${key}" could belong to the grid above or the grid below. Start the second with a "puzzle:" line.`,
  strayKeyBelow: () =>
    'A line below this puzzle could belong to it or to the next. Start the next with a "puzzle:" line.',
  badValue: ({ key, like }) => `Expected something like "${key}: ${like}".`,
  expectedOneOf: ({ choices }) => `Expected ${listed(choices, 'or')}.`,
  missingColon: ({ key }) =>
    `Expected a colon after "${key}". If this is a title, start it with "puzzle:".`,
  ruleWithoutKey: () =>
    'This looks like a rule without its key. Expected "key: value", or "#" before a comment.',
  unexpectedText: () => 'Expected a grid row, "key: value", or "#" before a comment.',
  puzzleInComment: () => 'The "#" turns the puzzle on this line into a comment. Remove the "#".',
  foreignFormat: ({ format }) =>
    `This looks like ${FORMATS[format]}. Convert it with the quick fix, or import it from a file of its own.`,
  undecodable: () =>
    'These characters were lost in decoding. Reopen the file with its own encoding, such as Shift_JIS.',
  lineTooLong: ({ most }) =>
    `This line is too long. Expected at most ${counted(most, 'character')}.`,
  tooManyRules: ({ most }) =>
    `This puzzle has too many rules. Expected at most ${counted(most, 'rule line')}.`,
  prose: ({ reading }) => PROSE[reading],

  notSquare: () => 'A Sudoku is square. Expected one number, such as "size: 9".',
  sizeRange: ({ least, most }) => `Expected a size from ${least} to ${most}.`,
  needsBox: ({ size }) =>
    `Size ${size} has no usual box shape. Expected a "box:" line whose rows times columns make ${size}.`,
  boxArea: ({ box, size }) => `A ${box} box does not hold the ${size} digits of this grid.`,
  alphabetLength: ({ found, size }) => `These are ${counted(found, 'digit')}; expected ${size}.`,
  otherAlphabet: ({ text, digits }) =>
    `"${text}" suggests that the digits are ${digits}. If so, add "digits: ${digits}".`,
  numbersFromZero: ({ size }) =>
    `0 could be a digit or an empty cell here. Expected numbers from 1 to ${size}, and one kind of blank.`,
  notADigit: ({ text, digits }) =>
    `"${text}" is not a cell. Expected a digit ${digits}, or "." for an empty cell.`,
  lineLength: ({ found, expected }) =>
    `This line has ${counted(found, 'cell')}; expected ${expected} for a whole grid.`,
  rowLength: ({ found, expected }) =>
    `This row has ${counted(found, 'cell')}; expected ${expected}.`,
  rowCount: ({ found, expected }) =>
    `This grid has ${counted(found, 'row')}; expected ${expected}.` +
    (found > expected * 1.5 ? ' If it is several grids, put a blank line between them.' : ''),
  irregularBlank: () =>
    'The blank line above splits this grid unevenly. Expected blank lines only between bands, or between all rows.',
  ambiguousEdge: () =>
    'This row has one field too many, and both its first and its last are empty. Remove the spare one.',
  sixteenLines: () =>
    'These could be one 16x16 grid or sixteen 4x4 puzzles. Add "size: 16" or "size: 4" above them.',
  missingSolution: () => 'Expected the solution here, as one run or as a grid on the lines below.',
  solutionHasGap: () => 'Expected a digit: a solution has no empty cell.',

  unsupported: ({ names }) =>
    `No verdict: this version cannot solve puzzles with ${listed(names.map((name) => `"${name}"`))}.`,
  timedOut: ({ seconds }) => `No verdict: the search was stopped after ${seconds} s.`,
  solverFailed: ({ failure }) => `No verdict: the solver failed (${failure}).`,

  repeatedDigit: ({ digit, houses, others }) =>
    `${digit} is repeated in ${listed(houses.map(terms.house))}: it is also at ${listed(others)}.`,
  givenAt: ({ digit, cell }) => `${digit} at ${cell}`,
  deadCell: ({ cell }) => `No solution: ${cell} has no digit left.`,
  noSolution: () => 'No solution.',
  conflict: ({ cells, rules, minimal }) =>
    `No solution: ${listed(clues(cells, rules))} ${cells.length + rules.length > 1 ? 'contradict each other' : 'cannot be met'}.` +
    (minimal || cells.length + rules.length === 1 ? '' : ' Fewer of them may be enough.'),
  inConflict: ({ digit, cell }) => `${digit} at ${cell} is part of the contradiction.`,
  severalSolutions: ({ count, cells, reasons }) =>
    [
      `The puzzle has ${terms.solutions(count)}. ${count.exact && count.found === 2 ? 'They' : 'Two of them'} differ at ${listed(cells)}.`,
      ...reasons.map(({ en }) => en),
    ].join(' '),
  ambiguousCell: ({ cell, digits }) => `${cell} can be ${digits[0]} or ${digits[1]}.`,

  settlingGivens: ({ givens }) =>
    `One more given makes the solution unique: ${listed(givens, 'or')}.`,
  unnecessaryGiven: ({ digit, cell }) =>
    `The solution stays unique without the ${digit} at ${cell}.`,

  solutionDiffers: ({ cell, stated, actual, count }) =>
    `The solution has ${actual} at ${cell}, not ${stated}.` +
    (count > 1 ? ` In all, ${count} cells differ.` : ''),
  solutionAgainstGiven: ({ cell, stated, given }) =>
    `This solution has ${stated} at ${cell}, where the given is ${given}.`,
  solutionRepeats: ({ cell, digit, house }) =>
    `This solution repeats ${digit} in ${terms.house(house)}, at ${cell}.`,
  expectedUnique: ({ verdict }) =>
    `This expects a unique solution, but the puzzle has ${verdict === 'none' ? 'none' : 'several'}.`,
  expectedMinimal: ({ cells, rules }) => {
    const givens = cells.length > 0 ? [`the given at ${listed(cells, 'or')}`] : [];
    return `Expected a minimal puzzle, but it stays unique without ${listed([...givens, ...rules.map(quoted)], 'or')}.`;
  },
  expectedSolutions: ({ expected, count }) =>
    `Expected "solutions ${expected}", but the puzzle has ${terms.solutions(count)}.`,
  expectedClues: ({ expected, found }) =>
    `Expected "clues ${expected}", but the puzzle has ${terms.givens(found)}.`,
  expectedSymmetry: ({ expected, found }) =>
    `Expected ${terms.symmetries[expected]}, but the givens have ${listed(found.map((one) => terms.symmetries[one])) || 'none'}.`,
  expectedGrade: ({ expected, found }) => `Expected grade ${expected}, but the puzzle is ${found}.`,
  assertionUndecided: () => 'This could not be checked in the time allowed.',
  expectedRating: ({ expected, found }) =>
    `Expected "se ${expected}", but the puzzle rates ${terms.rating(found)}.`,
  ratingUndecided: ({ least }) =>
    `This could not be checked: the solve stopped short, at a rating of ${least.toFixed(1)}.`,

  changeTo: ({ text }) => `Change to "${text}"`,
  addLine: ({ line }) => `Add "${line}"`,
  addGivens: ({ symmetry }) => `Add givens to make the solution unique${keeping(symmetry)}`,
  removeGiven: ({ digit, cell }) => `Remove the ${digit} at ${cell}`,
  addGiven: ({ digit, cell }) => `Put ${digit} at ${cell} to make the solution unique`,
  removeRedundant: ({ symmetry }) => `Remove redundant givens${keeping(symmetry)}`,
  insertSolution: () => 'Insert the solution',
  correctSolution: () => 'Correct the solution',
  alreadyMinimal: () => 'No given can be removed that way: the solution would not stay unique.',
  fixUndecided: () => 'The fix could not be worked out in the time allowed.',

  notExported: ({ title, verdict }) =>
    `${title === null ? 'This puzzle' : `"${title}"`} is not proved unique: ${terms.verdicts[verdict].toLowerCase()}.`,
};
