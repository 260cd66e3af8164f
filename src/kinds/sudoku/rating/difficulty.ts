import type { Difficulty } from '../../../model/analysis';
import type { Budget, Job } from '../../../model/job';
import type { Technique } from '../../../model/step';
import type { Deduction } from '../logic/deduction';
import type { CandidateGrid } from '../logic/grid';
import { LogicalSolve } from '../logic/solve';
import { predictEffort } from './effort';

export function* rateDifficulty(start: CandidateGrid, budget: Budget): Job<Difficulty> {
  const deductions: Deduction[] = [];
  const solve = new LogicalSolve(start.clone(), (deduction) => deductions.push(deduction));
  yield* budget.run(solve);

  const path = new Uint8Array(deductions.length);
  const uses: Partial<Record<Technique, number>> = {};
  let hardest: Deduction | undefined;
  deductions.forEach((deduction, index) => {
    path[index] = deduction.tenths;
    uses[deduction.technique] = (uses[deduction.technique] ?? 0) + 1;
    if (!hardest || deduction.tenths > hardest.tenths) hardest = deduction;
  });
  const se = Math.max(hardest?.tenths ?? 0, solve.floor) / 10;
  if (solve.grid.emptyCount > 0) {
    return { se, complete: false, technique: null, effort: null, path, uses };
  }
  const effort = predictEffort(start, deductions);
  return { se, complete: true, technique: hardest?.technique ?? null, effort, path, uses };
}
