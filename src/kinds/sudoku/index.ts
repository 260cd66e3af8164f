import { ClassicKernel } from '../../kernels/classic';
import type { PuzzleKind } from '../../model/kind';
import type { Problem } from '../../model/problem';
import { drawSquare } from './drawing';
import { candidateMask, findFlaws } from './flaws';
import { CandidateGrid } from './logic/grid';
import { layoutOf } from './logic/layout';
import { replay, walk } from './logic/walkthrough';
import { digitsOf } from './masks';
import { gradeForBeginners } from './rating/beginner';
import { rateDifficulty } from './rating/difficulty';
import { EngineSearch } from './solver/engine';
import { GuardedSearch } from './solver/guarded';
import { squareBoard, squareCellName } from './square';
import { squareOrbits, squareSymmetries } from './symmetry';

function pencilMarks(problem: Problem): CandidateGrid {
  return CandidateGrid.of(layoutOf(squareBoard(problem)), problem.givens);
}

export const sudoku: PuzzleKind = {
  cellName: squareCellName,
  findFlaws: (problem) => findFlaws(squareBoard(problem), problem.givens),
  candidates: (problem, cell) =>
    digitsOf(candidateMask(squareBoard(problem), problem.givens, cell)),
  symmetries: squareSymmetries,
  orbits: squareOrbits,
  replay: (problem, steps, index) => replay(pencilMarks(problem), problem.givens, steps, index),
  draw: drawSquare,

  createSolver(binaries) {
    const kernel = new ClassicKernel(binaries.classic);
    return {
      search(problem, request) {
        const general = (): EngineSearch =>
          new EngineSearch(squareBoard(problem), problem.givens, request);
        if (!ClassicKernel.suits(problem)) return general();
        return new GuardedSearch(kernel.search(problem.givens, request), general);
      },
      grade: (problem, options) => gradeForBeginners(squareBoard(problem), problem.givens, options),
      rate: (problem, budget) => rateDifficulty(pencilMarks(problem), budget),
      walk: (problem, budget) => walk(pencilMarks(problem), budget),
    };
  },
};
