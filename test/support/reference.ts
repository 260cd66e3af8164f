// A solver that is too plain to be wrong, and shares no code with the product's.

export function sees({ size, box }, a, b) {
  const [rowA, columnA] = [Math.floor(a / size.rows), a % size.rows];
  const [rowB, columnB] = [Math.floor(b / size.rows), b % size.rows];
  const sameBox =
    Math.floor(rowA / box.rows) === Math.floor(rowB / box.rows) &&
    Math.floor(columnA / box.columns) === Math.floor(columnB / box.columns);
  return a !== b && (rowA === rowB || columnA === columnB || sameBox);
}

const peerLists = new Map();

function peersOf(problem) {
  const key = JSON.stringify(problem.box);
  const cells = [...problem.givens.keys()];
  if (!peerLists.has(key)) {
    peerLists.set(
      key,
      cells.map((a) => cells.filter((b) => sees(problem, a, b))),
    );
  }
  return peerLists.get(key);
}

export function referenceSolutions(problem, limit) {
  const grid = [...problem.givens];
  const peers = peersOf(problem);
  const digits = Array.from({ length: problem.size.rows }, (_, index) => index + 1);
  const fits = (cell, digit) => peers[cell].every((peer) => grid[peer] !== digit);
  const solutions = [];

  const search = () => {
    let best;
    grid.forEach((given, cell) => {
      if (given !== 0 || best?.options.length <= 1) return;
      const options = digits.filter((digit) => fits(cell, digit));
      if (!best || options.length < best.options.length) best = { cell, options };
    });
    if (!best) return void solutions.push(Uint8Array.from(grid));
    for (const digit of best.options) {
      grid[best.cell] = digit;
      if (solutions.length < limit) search();
    }
    grid[best.cell] = 0;
  };
  if (grid.every((digit, cell) => digit === 0 || fits(cell, digit))) search();
  return solutions;
}

export function referenceCount(problem, limit = 2) {
  return referenceSolutions(problem, limit).length;
}

export function solves(problem, solution) {
  return (
    problem.givens.every((digit, cell) => digit === 0 || digit === solution[cell]) &&
    solution.every((digit) => digit >= 1 && digit <= problem.size.rows) &&
    referenceCount({ ...problem, givens: solution }) === 1
  );
}
