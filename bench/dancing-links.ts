import { DancingLinks } from 'dancing-links';

const links = new DancingLinks<null>();

/** The baseline: Sudoku as exact cover, with no row for a candidate that a given rules out. */
export function countByDancingLinks(line: string): number {
  const columnsOf = (cell: number, digit: number): number[] => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    return [cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + box * 9 + digit];
  };
  const taken = new Uint8Array(324);
  const solver = links.createSolver({ columns: 324 });
  for (let cell = 0; cell < 81; cell++) {
    if (line[cell] === '.') continue;
    const columns = columnsOf(cell, Number(line[cell]) - 1);
    for (const column of columns) taken[column] = 1;
    solver.addSparseConstraint(null, columns);
  }
  for (let cell = 0; cell < 81; cell++) {
    for (let digit = 0; digit < 9 && line[cell] === '.'; digit++) {
      const columns = columnsOf(cell, digit);
      if (columns.every((column) => taken[column] === 0)) solver.addSparseConstraint(null, columns);
    }
  }
  return solver.find(2).length;
}
