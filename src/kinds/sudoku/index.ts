import { ClassicKernel } from '../../kernels/classic';
import type { PuzzleKind } from '../../model/kind';
import { digitsOf } from '../../model/masks';
import { squareCellName } from '../../model/problem';
import { findBrokenRules } from './broken-rules';
import { drawSquare } from './drawing';
import { candidateMask, findFlaws } from './flaws';
import { replay, walk } from './logic/walkthrough';
import { gradeForBeginners } from './rating/beginner';
import { rateDifficulty } from './rating/difficulty';
import { rulebookOf } from './rulebook';
import { EngineSearch } from './solver/engine';
import { GuardedSearch } from './solver/guarded';
import { networkOf } from './solver/network';
import { squareBoard } from './square';
import { squareOrbits, squareSymmetries } from './symmetry';

export const sudoku: PuzzleKind = {
  cellName: squareCellName,
  findFlaws: (problem) => [
    ...findFlaws(squareBoard(problem), problem.givens),
    ...findBrokenRules(problem),
  ],
  candidates: (problem, cell) =>
    digitsOf(candidateMask(rulebookOf(problem, 'person').board, problem.givens, cell)),
  symmetries: squareSymmetries,
  orbits: squareOrbits,
  replay,
  draw: drawSquare,

  createSolver(binaries) {
    const kernel = new ClassicKernel(binaries.classic);
    return {
      search(problem, request) {
        const general = (): EngineSearch =>
          new EngineSearch(networkOf(rulebookOf(problem, 'search')), problem.givens, request);
        if (!ClassicKernel.suits(problem)) return general();
        return new GuardedSearch(kernel.search(problem.givens, request), general);
      },
      grade: (problem, options) =>
        gradeForBeginners(rulebookOf(problem, 'person').board, problem.givens, options),
      rate: rateDifficulty,
      walk,
    };
  },
};
