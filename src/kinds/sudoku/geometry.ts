// The two shapes that a Sudoku can have.

import type { Problem } from '../../model/problem';
import { squareGenerators, symmetriesBy } from '../square/symmetry';
import type { Board } from './board';
import { squareBoard } from './square';
import { starGeometry } from './star/geometry';

/** The houses of a problem's shape, without any other rule. */
export function plainBoard(problem: Problem): Board {
  return problem.kind === 'star' ? starGeometry().board : squareBoard(problem);
}

export const layouts = symmetriesBy((problem, symmetry) => {
  if (problem.kind !== 'star') return squareGenerators(problem, symmetry);
  // A pinwheel has no mirror image.
  return symmetry === 'rotational' ? [starGeometry().turns[3]] : undefined;
});
