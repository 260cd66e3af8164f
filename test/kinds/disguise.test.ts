import assert from 'node:assert/strict';
import fc from 'fast-check';
import { kindOf } from '../../src/kinds';
import { disguiseHash } from '../../src/kinds/sudoku/disguise/classic';
import { check, picks, problems } from '../support/arbitraries';
import { EASY, problemOf } from '../support/puzzles';
import { referenceSolutions } from '../support/reference';
import { parse } from '../support/service';

const range = (length) => [...Array(length).keys()];
const formOf = (problem) => kindOf(problem).canonicalForm(problem);
const formOfText = (text) => formOf(parse(`puzzle:\n${text}`).puzzles[0].problem);

function disguised(problem, pick) {
  const {
    size: { rows: size },
    box,
    givens,
  } = problem;
  const shuffled = (length) =>
    range(length)
      .map((item) => [pick(1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const lines = (band) =>
    shuffled(size / band).flatMap((first) => shuffled(band).map((line) => first * band + line));
  const [rows, columns, labels] = [lines(box.rows), lines(box.columns), shuffled(size)];
  const isTransposed = box.rows === box.columns && pick(2) === 1;
  const from = (row, column) =>
    isTransposed ? rows[column] * size + columns[row] : rows[row] * size + columns[column];
  const moved = givens.map((_, cell) => givens[from(Math.floor(cell / size), cell % size)]);
  return { ...problem, givens: moved.map((digit) => digit && labels[digit - 1] + 1) };
}

describe('the canonical form', () => {
  for (const box of [
    { rows: 2, columns: 2 },
    { rows: 2, columns: 3 },
    { rows: 3, columns: 3 },
  ]) {
    it(`is the same in every disguise, with ${box.rows}x${box.columns} boxes`, () => {
      const cells = (box.rows * box.columns) ** 2;
      const property = fc.property(problems(box, [1, cells], 0), picks, (problem, pick) => {
        const other = disguised(problem, pick);
        assert.equal(formOf(other), formOf(problem));
        assert.equal(disguiseHash(other.givens, box), disguiseHash(problem.givens, box));
      });
      check(property, 150);
    });
  }

  it('sorts the 288 grids of size 4 into their two classes', () => {
    const empty = problemOf('.'.repeat(16));
    assert.equal(
      new Set(referenceSolutions(empty, 300).map((givens) => formOf({ ...empty, givens }))).size,
      2,
    );
  });

  it('allows a variant only the disguises that keep its rules', () => {
    const turned = [...EASY].reverse().join('');
    const rowsSwapped = EASY.slice(9, 18) + EASY.slice(0, 9) + EASY.slice(18);
    const relabelled = EASY.replace(/[12]/g, (digit) => 3 - digit);
    const reversed = EASY.replace(/\d/g, (digit) => 10 - digit);
    const sameAs = (rules) =>
      [turned, rowsSwapped, relabelled, reversed].map(
        (line) => formOfText(`${rules}\n${line}`) === formOfText(`${rules}\n${EASY}`),
      );
    assert.deepEqual(sameAs(''), [true, true, true, true]);
    assert.deepEqual(sameAs('rules: diagonal'), [true, false, true, true]);
    assert.deepEqual(sameAs('rules: non-consecutive'), [true, false, false, true]);
    assert.deepEqual(sameAs('thermo: r1c3 r2c3'), [false, false, false, false]);
    assert.equal(
      formOfText(`cage: 6 r1c3 r2c3\n${EASY}`),
      formOfText(`cage: 6 r8c7 r9c7\n${turned}`),
    );
    assert.notEqual(formOfText('thermo: r1c1-r1c3'), formOfText('thermo: r1c3-r1c1'));
  });
});
