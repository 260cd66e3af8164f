import { kindOf } from '../../kinds';
import type { Digits } from '../../model/problem';
import type { Span } from '../../model/text';
import type { CellText, Grid, ReadyPuzzle } from '../../syntax/tree';

/** How a puzzle's cells are named, spelled and placed in the text. */
export class Cells {
  private located: (CellText | undefined)[] | undefined;

  constructor(
    private readonly puzzle: ReadyPuzzle,
    private readonly grid: Grid | null = puzzle.grid,
  ) {}

  readonly name = (cell: number): string =>
    kindOf(this.puzzle.problem).cellName(this.puzzle.problem, cell);

  symbol(cell: number, digits: Digits = this.puzzle.problem.givens): string {
    return this.puzzle.alphabet[digits[cell] - 1];
  }

  /** The puzzle's first line stands in for the cells of a grid that was never typed. */
  span(cell: number): Span {
    const { line, start, end } =
      (this.located ??= this.grid?.locateCells() ?? [])[cell] ?? this.puzzle.anchor;
    return { line, start, end };
  }
}
