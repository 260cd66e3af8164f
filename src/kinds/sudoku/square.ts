import type { HouseName, Problem, Shape } from '../../model/problem';
import { createBoard, type Board, type House } from './board';

const boards = new Map<number, Board>();

/** The rows, columns and boxes of a square grid. */
export function squareBoard({ box }: Problem): Board {
  const key = box.rows * 100 + box.columns;
  let board = boards.get(key);
  if (!board) boards.set(key, (board = buildBoard(box)));
  return board;
}

export function squareCellName({ size }: Problem, cell: number): string {
  return `r${Math.floor(cell / size.columns) + 1}c${(cell % size.columns) + 1}`;
}

function buildBoard(box: Shape): Board {
  const size = box.rows * box.columns;
  const indices = [...Array(size).keys()];
  const family = (
    type: HouseName['type'],
    cellAt: (house: number, place: number) => number,
  ): House[] =>
    indices.map((house) => ({
      name: { type, number: house + 1 },
      cells: indices.map((place) => cellAt(house, place)),
    }));

  const boxesAcross = box.rows;
  return createBoard(size, size * size, [
    ...family('row', (row, column) => row * size + column),
    ...family('column', (column, row) => row * size + column),
    ...family('box', (index, place) => {
      const row = Math.floor(index / boxesAcross) * box.rows + Math.floor(place / box.columns);
      const column = (index % boxesAcross) * box.columns + (place % box.columns);
      return row * size + column;
    }),
  ]);
}
