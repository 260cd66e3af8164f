// Checks a solve against the rules alone. It shares no code with the product.

import assert from 'node:assert/strict';
import { referenceSolutions, sees } from './reference';

const same = (a) => (b) => a.cell === b.cell && a.digit === b.digit;

/** Every step changes something, keeps the solution, and has chains that follow link by link. */
export function auditSolve(problem, steps) {
  const [solution] = referenceSolutions(problem, 1);
  const rivals = (a, b) =>
    a.cell === b.cell ? a.digit !== b.digit : a.digit === b.digit && sees(problem, a.cell, b.cell);
  let live = [...problem.givens.keys()]
    .filter((cell) => problem.givens[cell] === 0)
    .flatMap((cell) =>
      Array.from({ length: problem.size.rows }, (_, index) => ({ cell, digit: index + 1 })),
    );
  const place = (placed) => {
    live = live.filter((other) => other.cell !== placed.cell && !rivals(placed, other));
  };
  problem.givens.forEach((digit, cell) => digit && place({ cell, digit }));

  for (const step of steps) {
    const { places, removes, candidates, chains } = step;
    const about = JSON.stringify({ ...step, chains: undefined });
    assert.ok(places ? removes.length === 0 : removes.length > 0, about);
    for (const one of [places ?? [], removes, candidates, ...chains].flat()) {
      assert.ok(live.some(same(one)), about);
    }
    if (places) assert.equal(solution[places.cell], places.digit, about);
    for (const { cell, digit } of removes) assert.notEqual(solution[cell], digit, about);

    for (const chain of chains) auditChain(problem, live, chain, rivals);
    if (chains.length > 0) auditArgument(problem, live, step);
    if (places) place(places);
    live = live.filter((one) => !removes.some(same(one)));
  }
  return { isFull: live.length === 0 };
}

/** The sets of live candidates of which one is true, and that have this one. */
function unitsOf({ size: { rows: size }, box }, live, { cell, digit }) {
  const row = (one) => Math.floor(one / size);
  const column = (one) => one % size;
  const boxOf = (one) =>
    `${Math.floor(row(one) / box.rows)} ${Math.floor(column(one) / box.columns)}`;
  return [
    live.filter((other) => other.cell === cell),
    ...[row, column, boxOf].map((house) =>
      live.filter((other) => other.digit === digit && house(other.cell) === house(cell)),
    ),
  ];
}

function auditChain(problem, live, chain, rivals) {
  assert.deepEqual(chain[0].from, []);
  chain.slice(1).forEach((inference, offset) => {
    const about = JSON.stringify(inference);
    assert.ok(inference.from.length > 0 && inference.from.every((one) => one <= offset), about);
    const premises = inference.from.map((index) => chain[index]);
    if (inference.by) {
      const narrowed = live.filter((one) => !premises.some(same(one)));
      for (const inner of inference.by.chains) auditChain(problem, narrowed, inner, rivals);
    } else if (inference.holds) {
      const isOff = (one) => premises.some((premise) => !premise.holds && same(one)(premise));
      const isLast = (unit) => unit.every((one) => same(one)(inference) || isOff(one));
      assert.ok(unitsOf(problem, live, inference).some(isLast), about);
    } else {
      assert.ok(premises[0].holds && rivals(premises[0], inference), about);
    }
  });
}

function auditArgument(problem, live, { form, chains, places, removes }) {
  const fact = ({ cell, digit, holds }) => `${cell} ${digit} ${holds}`;
  const opposite = (one) => fact({ ...one, holds: !one.holds });
  const starts = chains.map((chain) => chain[0]);
  const ends = chains.map((chain) => chain.at(-1));
  const result = fact({ ...(places ?? removes[0]), holds: places !== null });

  if (form === 'cycle') return assert.equal(fact(ends[0]), fact(starts[0]));
  if (form === 'contradiction') {
    assert.deepEqual(starts.map(opposite), [result, result]);
    return assert.equal(fact(ends[0]), opposite(ends[1]));
  }
  assert.deepEqual([...new Set(ends.map(fact))], [result]);
  if (form === 'self-denial') return assert.equal(opposite(starts[0]), result);
  if (form === 'either-way') return assert.equal(fact(starts[0]), opposite(starts[1]));
  const isCovered = (unit) =>
    unit.every((one) => starts.some((start) => start.holds && same(one)(start)));
  assert.ok(unitsOf(problem, live, starts[0]).some(isCovered));
}
