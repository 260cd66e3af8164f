import { ClassicKernel } from '../../kernels/classic';
import type { PuzzleKind } from '../../model/kind';
import { drawSquare } from './drawing';
import { candidateMask, findFlaws } from './flaws';
import { digitsOf } from './masks';
import { gradeForBeginners } from './rating/beginner';
import { EngineSearch } from './solver/engine';
import { GuardedSearch } from './solver/guarded';
import { squareBoard, squareCellName } from './square';
import { squareOrbits, squareSymmetries } from './symmetry';

export const sudoku: PuzzleKind = {
  cellName: squareCellName,
  findFlaws: (problem) => findFlaws(squareBoard(problem), problem.givens),
  candidates: (problem, cell) =>
    digitsOf(candidateMask(squareBoard(problem), problem.givens, cell)),
  symmetries: squareSymmetries,
  orbits: squareOrbits,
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
    };
  },
};
