import { SYMMETRIES, type Problem, type Symmetry } from '../../model/problem';

type Motion = (row: number, column: number, last: number) => readonly [number, number];

const quarterTurn: Motion = (row, column, last) => [column, last - row];
const mirror: Motion = (row, column, last) => [row, last - column];

/** Motions that generate each symmetry. */
const GENERATORS: Readonly<Record<Symmetry, readonly Motion[]>> = {
  dihedral: [quarterTurn, mirror],
  'quarter-turn': [quarterTurn],
  rotational: [(row, column, last) => [last - row, last - column]],
  mirror: [mirror],
  flip: [(row, column, last) => [last - row, column]],
  diagonal: [(row, column) => [column, row]],
  antidiagonal: [(row, column, last) => [last - column, last - row]],
};

function move(motion: Motion, cell: number, size: number): number {
  const [row, column] = motion(Math.floor(cell / size), cell % size, size - 1);
  return row * size + column;
}

export function squareSymmetries({ size, givens }: Problem): Symmetry[] {
  const keepsLayout = (motion: Motion): boolean =>
    givens.every((digit, cell) => digit === 0 || givens[move(motion, cell, size.rows)] !== 0);
  return SYMMETRIES.filter((symmetry) => GENERATORS[symmetry].every(keepsLayout));
}

export function squareOrbits(
  { size, givens }: Problem,
  symmetry: Symmetry | undefined,
): number[][] {
  if (!symmetry) return Array.from({ length: givens.length }, (_, cell) => [cell]);
  const motions = GENERATORS[symmetry];
  const orbits: number[][] = [];
  for (const first of givens.keys()) {
    const orbit = new Set([first]);
    for (const cell of orbit)
      for (const motion of motions) orbit.add(move(motion, cell, size.rows));
    if (Math.min(...orbit) === first) orbits.push([...orbit]);
  }
  return orbits;
}
