// The motions of a rectangular board, and the symmetries of a layout under any motions.

import { LRUCache } from 'lru-cache';
import type { PuzzleKind } from '../../model/kind';
import {
  SYMMETRIES,
  shapeText,
  type Digits,
  type Problem,
  type Shape,
  type Symmetry,
} from '../../model/problem';
import { upTo } from '../../rules/geometry';

/** For each cell, the cell that it moves to. */
export type Motion = readonly number[];

const TRANSPOSE = 4;
const MIRROR = 2;
const FLIP = 1;

/** Motions that generate each symmetry: a transposition first, if any, and then reflections. */
const GENERATORS: Readonly<Record<Symmetry, readonly number[]>> = {
  dihedral: [TRANSPOSE | MIRROR, MIRROR],
  'quarter-turn': [TRANSPOSE | MIRROR],
  rotational: [FLIP | MIRROR],
  mirror: [MIRROR],
  flip: [FLIP],
  diagonal: [TRANSPOSE],
  antidiagonal: [TRANSPOSE | FLIP | MIRROR],
};

/** Each puzzle of a long file asks for the same few. */
const motions = new LRUCache<string, Motion[]>({ max: 16 });

/** The eight of a square or the four of an oblong, the identity first. */
export function motionsOf(size: Shape): readonly Motion[] {
  const { rows, columns } = size;
  let known = motions.get(shapeText(size));
  if (known) return known;
  known = upTo(rows === columns ? 8 : 4).map((code) =>
    upTo(rows * columns).map((cell) => {
      const [row, column] = [Math.floor(cell / columns), cell % columns];
      const [down, across] = code & TRANSPOSE ? [column, row] : [row, column];
      return (
        (code & FLIP ? rows - 1 - down : down) * columns +
        (code & MIRROR ? columns - 1 - across : across)
      );
    }),
  );
  motions.set(shapeText(size), known);
  return known;
}

export function moved(digits: Digits, motion: Motion): Digits {
  const image = new Uint8Array(digits.length);
  motion.forEach((to, cell) => (image[to] = digits[cell]));
  return image;
}

/** The motions that generate a symmetry; undefined if the board has no such symmetry. */
export type Generators = (problem: Problem, symmetry: Symmetry) => readonly Motion[] | undefined;

export const squareGenerators: Generators = ({ size }, symmetry) => {
  const all = motionsOf(size);
  const codes = GENERATORS[symmetry];
  return codes.every((code) => code < all.length) ? codes.map((code) => all[code]) : undefined;
};

export function symmetriesBy(generators: Generators): Pick<PuzzleKind, 'symmetries' | 'orbits'> {
  return {
    symmetries(problem) {
      const { givens } = problem;
      const keepsLayout = (motion: Motion): boolean =>
        givens.every((digit, cell) => digit === 0 || givens[motion[cell]] !== 0);
      return SYMMETRIES.filter((symmetry) => generators(problem, symmetry)?.every(keepsLayout));
    },
    orbits(problem, symmetry) {
      const own = symmetry && generators(problem, symmetry);
      if (!own) return Array.from({ length: problem.givens.length }, (_, cell) => [cell]);
      const orbits: number[][] = [];
      for (const first of problem.givens.keys()) {
        const orbit = new Set([first]);
        for (const cell of orbit) for (const motion of own) orbit.add(motion[cell]);
        if (Math.min(...orbit) === first) orbits.push([...orbit]);
      }
      return orbits;
    },
  };
}
