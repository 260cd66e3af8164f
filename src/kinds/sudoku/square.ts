import { LRUCache } from 'lru-cache';
import { regionOf, shapeText, type HouseName, type Problem } from '../../model/problem';
import { upTo } from '../../rules/geometry';
import { createBoard, type Board } from './board';

const boards = new LRUCache<string, Board>({ max: 64 });

/** The rows, columns and boxes or regions of a square grid, without any other rule. */
export function squareBoard(problem: Problem): Board {
  const key = problem.regions?.join() ?? shapeText(problem.box);
  let board = boards.get(key);
  if (!board) boards.set(key, (board = buildBoard(problem)));
  return board;
}

function buildBoard(problem: Problem): Board {
  const size = problem.size.rows;
  const family = (type: HouseName['type'], houseOf: (cell: number) => number): Board['houses'] => {
    const houses = upTo(size).map((index) => ({
      name: { type, number: index + 1 },
      cells: [] as number[],
    }));
    for (let cell = 0; cell < size * size; cell++) houses[houseOf(cell)].cells.push(cell);
    return houses;
  };
  return createBoard(size, size * size, [
    ...family('row', (cell) => Math.floor(cell / size)),
    ...family('column', (cell) => cell % size),
    ...family(problem.regions ? 'region' : 'box', (cell) => regionOf(problem, cell)),
  ]);
}
