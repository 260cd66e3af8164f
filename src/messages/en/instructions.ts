// The rules, as a book or a link tells them to a solver.

import type { Instructions } from '../types';

export const instructions: Instructions = {
  sudoku: 'Sudoku',
  kinds: {
    sudoku: ({ first, last, hasRegions, hasBoxes }) => ({
      name: `${hasRegions ? 'Jigsaw ' : ''}Sudoku${last === '9' ? '' : ` ${first}–${last}`}`,
      text: `Fill the grid so that every ${hasRegions ? 'row, column and outlined region' : hasBoxes ? 'row, column and box' : 'row and column'} holds each of ${first} to ${last} once.`,
    }),
    star: () => ({
      name: 'Star Sudoku',
      text: 'Fill the star so that every large triangle, and every line in each of the three directions, holds each of 1 to 9 once. Lines run across the hole, and a tip of the star belongs to the line beside it.',
    }),
    queens: ({ hasRegions, mayShareDiagonals }) => ({
      name: hasRegions ? 'Queens in regions' : 'Queens',
      text: `Place one queen in every ${hasRegions ? 'row, column and outlined region' : 'row and column'}${mayShareDiagonals ? '' : ', with no two on a diagonal'}. A crossed cell takes none.`,
    }),
    domination: () => ({
      name: 'Domination',
      text: 'Add as few dots as you can, so that every cell has a dot or shares a side with one that has. A crossed cell takes none.',
    }),
  },
  rules: {
    cage: [
      'Killer cages',
      () =>
        'Digits in a dashed cage do not repeat, and add up to the number in its corner, if it has one.',
    ],
    house: ['Extra regions', () => 'Digits in a shaded region do not repeat.'],
    thermo: ['Thermometers', () => 'Digits along a thermometer increase from its bulb.'],
    arrow: [
      'Arrows',
      () => 'Digits along an arrow add up to the number in its circle or pill. They may repeat.',
    ],
    white: ['White dots', () => 'Digits with a white dot between them are consecutive.'],
    black: [
      'Black dots',
      () => 'Of two digits with a black dot between them, one is twice the other.',
    ],
    x: ['X sums', () => 'Digits with an X between them add up to 10.'],
    v: ['V sums', () => 'Digits with a V between them add up to 5.'],
    greater: ['Inequalities', () => 'An inequality sign points at the smaller of its two digits.'],
    odd: ['Odd cells', () => 'A grey circle holds an odd digit.'],
    even: ['Even cells', () => 'A grey square holds an even digit.'],
    whisper: [
      'Whispers',
      ({ size, inPrint }) =>
        `Neighbours along ${inPrint ? 'a grey band with a solid line down its middle' : 'a green line'} differ by ${Math.ceil(size / 2)} or more.`,
    ],
    renban: [
      'Renban lines',
      ({ inPrint }) =>
        `${inPrint ? 'An outlined band' : 'A purple line'} holds consecutive digits, in any order and without repeats.`,
    ],
    palindrome: [
      'Palindromes',
      () => 'Digits along a plain grey line read the same from either end.',
    ],
    between: [
      'Between lines',
      () =>
        'Digits on a line that joins two circles lie strictly between the digits in the circles.',
    ],
    'region-sum': [
      'Region sums',
      ({ inPrint }) =>
        `${inPrint ? 'A grey band with a dashed line down its middle' : 'A blue line'} has the same sum each time that it passes through a box.`,
    ],
    quad: [
      'Quadruples',
      () => 'The digits in a circle on a corner appear in the four cells around it.',
    ],
    sandwich: [
      'Sandwiches',
      ({ size }) =>
        `A number beside a row or column is the sum of the digits that lie between its 1 and its ${size}.`,
    ],
    'little-killer': [
      'Little killers',
      () =>
        'A number with an arrow is the sum of the diagonal that it points along. Digits may repeat there.',
    ],
    diagonal: ['Diagonals'],
    'diagonal-down': ['Falling diagonal'],
    'diagonal-up': ['Rising diagonal'],
    windoku: ['Windows'],
    'disjoint-groups': ['Disjoint groups'],
    'anti-knight': ['Anti-knight'],
    'anti-king': ['Anti-king'],
    'non-consecutive': ['Non-consecutive'],
    'all-kropki': ['All dots given'],
    'all-xv': ['All X and V given'],
    'no-touch': ['No touching'],
  },
};
