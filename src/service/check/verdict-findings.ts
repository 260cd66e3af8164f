import type { Analysis, SolutionCount } from '../../model/analysis';
import { undecided, type Finding, type Note } from '../../model/finding';
import type { Flaw } from '../../model/kind';
import { differingCells } from '../../model/problem';
import type { ReadyPuzzle } from '../../syntax/tree';
import { Cells } from './cells';

export function flawFindings(puzzle: ReadyPuzzle, flaws: readonly Flaw[]): Finding[] {
  const cells = new Cells(puzzle);
  const givenNote = (cell: number): Note => ({
    span: cells.span(cell),
    message: { code: 'givenAt', digit: cells.symbol(cell), cell: cells.name(cell) },
  });

  return flaws.map((flaw) => {
    const { cell } = flaw;
    const place = { severity: 'error', span: cells.span(cell) } as const;
    if (flaw.type === 'dead-cell') {
      const message = { code: 'deadCell', cell: cells.name(cell) } as const;
      const related = flaw.blockers.map(givenNote);
      return { ...place, code: 'no-solution', message, cells: [cell], related };
    }
    const others = [...new Set(flaw.twins.map((twin) => twin.cell))];
    const houses = [...new Set(flaw.twins.map((twin) => twin.house))];
    const digit = cells.symbol(cell);
    return {
      ...place,
      code: 'duplicate-digit',
      message: { code: 'repeatedDigit', digit, houses, others: others.map(cells.name) },
      cells: [cell, ...others],
      related: others.map(givenNote),
    };
  });
}

/** What is known of the number of solutions. */
export function solutionCount({ verdict, solutions, count }: Analysis): SolutionCount {
  const { found, exact } = count ?? {
    found: solutions.length,
    exact: verdict === 'unique' || verdict === 'none',
  };
  return { found, exact };
}

/** What a search's verdict means for the author. A unique solution needs no remark. */
export function verdictFinding(puzzle: ReadyPuzzle, analysis: Analysis): Finding | undefined {
  const { verdict, stoppedBy } = analysis;
  if (verdict === 'none') return noSolution(puzzle, analysis);
  if (verdict === 'multiple') return severalSolutions(puzzle, analysis);
  if (!stoppedBy) return undefined;
  return undecided(
    puzzle.anchor,
    'seconds' in stoppedBy
      ? { code: 'timedOut', seconds: stoppedBy.seconds }
      : { code: 'solverFailed', failure: stoppedBy.failure },
  );
}

function noSolution(puzzle: ReadyPuzzle, { conflict }: Analysis): Finding {
  const kind = { code: 'no-solution', severity: 'error' } as const;
  if (!conflict?.cells.length)
    return { ...kind, span: puzzle.anchor, message: { code: 'noSolution' } };
  const cells = new Cells(puzzle);
  return {
    ...kind,
    span: cells.span(conflict.cells[0]),
    message: { code: 'conflict', cells: conflict.cells.map(cells.name), minimal: conflict.minimal },
    cells: conflict.cells,
    marksRelated: true,
    related: conflict.cells.slice(1).map((cell) => ({
      span: cells.span(cell),
      message: { code: 'inConflict', digit: cells.symbol(cell), cell: cells.name(cell) },
    })),
  };
}

function severalSolutions(puzzle: ReadyPuzzle, analysis: Analysis): Finding {
  const cells = new Cells(puzzle);
  const [first, second] = analysis.solutions;
  const differing = differingCells(first, second);
  const ambiguity = (cell: number): Note => {
    const [low, high] = [cells.symbol(cell, first), cells.symbol(cell, second)].sort();
    const message = { code: 'ambiguousCell', cell: cells.name(cell), digits: [low, high] } as const;
    return { span: cells.span(cell), message };
  };
  const count = solutionCount(analysis);
  return {
    code: 'multiple-solutions',
    severity: 'warning',
    span: cells.span(differing[0]),
    message: { code: 'severalSolutions', count, cells: differing.map(cells.name) },
    cells: differing,
    marksRelated: true,
    related: puzzle.grid ? differing.slice(1).map(ambiguity) : [],
  };
}
