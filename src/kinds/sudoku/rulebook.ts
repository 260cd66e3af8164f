// A problem's rules, turned into houses, peers and constraints.

import type { HouseName, Problem, Rule } from '../../model/problem';
import { moduleOf } from '../../rules';
import type { Constraint } from '../../rules/constraints/domains';
import { pairConstraint, supportsOf, type Supports } from '../../rules/constraints/pair';
import { SumConstraint } from '../../rules/constraints/sum';
import type { Requirement } from '../../rules/rule';
import { createBoard, type Board, type House } from './board';
import { plainBoard } from './geometry';

export interface Rulebook {
  /** With every house and every peer that the rules add. */
  readonly board: Board;
  readonly rules: readonly Rule[];
  /** For each rule. */
  readonly requirements: readonly (readonly Requirement[])[];
  /** Whether any digits that suit the houses are a solution. */
  readonly hasOnlyHouses: boolean;
}

/** `search` gets houses that follow from the rules too; `person` only those that they state. */
export type Reader = 'search' | 'person';

const NO_RULES: readonly Rule[] = [];
/** By the list of rules, which all the searches about one puzzle share, and then by the board. */
const rulebooks = new WeakMap<readonly Rule[], WeakMap<Board, Partial<Record<Reader, Rulebook>>>>();

export function rulebookOf(problem: Problem, reader: Reader): Rulebook {
  const rules = problem.rules?.length ? problem.rules : NO_RULES;
  const plain = plainBoard(problem);
  let byBoard = rulebooks.get(rules);
  if (!byBoard) rulebooks.set(rules, (byBoard = new WeakMap()));
  let known = byBoard.get(plain);
  if (!known) byBoard.set(plain, (known = {}));
  return (known[reader] ??= compile(problem, plain, rules, reader));
}

export function requirementsOf(rule: Rule, problem: Problem): Requirement[] {
  return rule.isWaived ? [] : moduleOf(rule).require(rule, problem);
}

function compile(problem: Problem, plain: Board, rules: readonly Rule[], reader: Reader): Rulebook {
  const requirements = rules.map((rule) => requirementsOf(rule, problem));
  const houses: House[] = [...plain.houses];
  const groups: (readonly number[])[] = [];
  const counts = new Map<HouseName['type'], number>();
  let hasOnlyHouses = true;
  for (const requirement of requirements.flat()) {
    const { cells } = requirement;
    if (requirement.type !== 'distinct') {
      hasOnlyHouses = false;
    } else if (cells.length === plain.digitCount) {
      const isKnown = houses.some((house) => cells.every((cell) => house.cells.includes(cell)));
      if (isKnown || (requirement.isImplied && reader === 'person')) continue;
      const { house: type = 'house' } = requirement;
      const number = (counts.get(type) ?? 0) + 1;
      counts.set(type, number);
      houses.push({ name: { type, number }, cells });
    } else if (
      !cells.every((cell) => cells.every((other) => cell === other || plain.sees(cell, other)))
    ) {
      hasOnlyHouses = false;
      groups.push(cells);
    }
  }
  const isPlain = houses.length === plain.houses.length && groups.length === 0;
  const board = isPlain ? plain : createBoard(plain.digitCount, plain.cellCount, houses, groups);
  return { board, rules, requirements, hasOnlyHouses };
}

export function pairSupports(
  { cells, relation }: Requirement & { type: 'pair' },
  board: Board,
): readonly [Supports, Supports] {
  return supportsOf(relation, board.digitCount, board.sees(cells[0], cells[1]));
}

/** None for cells that only have to differ: the board sees to that. */
export function constraintsOf(requirement: Requirement, board: Board): Constraint[] {
  switch (requirement.type) {
    case 'distinct':
      return [];
    case 'pair':
      return [pairConstraint(requirement.cells, pairSupports(requirement, board))];
    case 'sum':
      return [new SumConstraint(requirement, board)];
    case 'other':
      return [requirement];
  }
}
