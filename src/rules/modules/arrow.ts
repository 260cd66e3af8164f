import type { Point } from '../../model/scene';
import { offsetBetween } from '../geometry';
import type { RuleModule } from '../rule';

const RADIUS = 0.4;
const WIDTH = 0.05;
const LONGEST_PILL = 3;

/** Its one value is the number of cells in the circle, or pill, that comes first. */
export const arrow: RuleModule = {
  name: 'arrow',
  line: {
    example: 'r1c1 r1c2 r2c3',
    write: ({ cells, values: [pill] }) => (pill > 1 ? cells.toSpliced(pill, 0, '=') : cells),
    read(reader) {
      const start = reader.cells({ isLine: true });
      if (!reader.take(/^=$/)) {
        return start.length > 1 ? { values: [1], cells: start } : reader.expected('cell');
      }
      if (start.length > (reader.size > 9 ? 1 : LONGEST_PILL)) reader.fail({ code: 'longPill' });
      const shaft = reader.cells({ isLine: true });
      const shared = shaft.find((cell) => start.includes(cell));
      if (shared !== undefined) reader.fail({ code: 'repeatedCell', cell: reader.nameOf(shared) });
      reader.mustTouch(nearest(start, shaft[0], reader.size), shaft[0]);
      return { values: [start.length], cells: [...start, ...shaft] };
    },
  },
  claim: {
    en: ({ cells, values: [pill], list }) =>
      `${pill > 1 ? 'the number in ' : ''}${list(cells.slice(0, pill))} is the sum of ${list(cells.slice(pill))}`,
    ja: ({ cells, values: [pill], list }) =>
      `${list(cells.slice(0, pill))} の数は ${list(cells.slice(pill))} の合計になる`,
  },
  calculates: () => true,
  require({ cells, values: [pill] }) {
    const weights = cells.map((_, index) => (index < pill ? -(10 ** (pill - 1 - index)) : 1));
    return [{ type: 'sum', cells, weights, total: 0 }];
  },
  step: { technique: 'sum-bounds', tenths: 24 },
  layer: 2,
  draw({ cells, values: [count] }, pen) {
    const [pill, shaft] = [cells.slice(0, count), cells.slice(count)];
    const points = [nearest(pill, shaft[0], pen.size), ...shaft].map((cell) => pen.at(cell));
    const [from, end] = points.slice(-2);
    const beyond = 0.2 / Math.hypot(end[0] - from[0], end[1] - from[1]);
    const tip: Point = [end[0] + (end[0] - from[0]) * beyond, end[1] + (end[1] - from[1]) * beyond];
    return [
      pen.stroke('grey', [...points, tip], WIDTH),
      pen.arrowhead('grey', from, tip, 0.22, WIDTH),
      pen.through('grey', pill, 2 * RADIUS + WIDTH),
      pen.through('paper', pill, 2 * RADIUS - WIDTH),
    ];
  },
};

function nearest(cells: readonly number[], to: number, size: number): number {
  const distance = (cell: number): number => Math.hypot(...offsetBetween(size, cell, to));
  return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
}
