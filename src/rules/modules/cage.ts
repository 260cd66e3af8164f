import { combinations, greatestSum, leastSum } from '../constraints/combinations';
import { shareSide } from '../geometry';
import { distinct, sumOf, type RuleModule } from '../rule';

const INSET = 0.08;
const LABEL_HEIGHT = 0.27;

export const cage: RuleModule = {
  name: 'cage',
  line: {
    example: '15 r1c1 r1c2 r2c1',
    isUnordered: true,
    read(reader) {
      const values = reader.optionalNumber();
      const cells = reader.area();
      const stray = firstUnconnected(cells, reader.size);
      if (stray !== undefined && reader.remarks.length === 0) {
        reader.remark('information', { code: 'splitCage', cell: reader.nameOf(stray) });
      }
      return { values, cells };
    },
  },
  claim: {
    en: ({ cells, values, list }) =>
      cells.length === 1 && values.length > 0
        ? `${cells[0]} is ${values[0]}`
        : `${list(cells)} differ${values.length > 0 ? ` and add up to ${values[0]}` : ''}`,
    ja: ({ cells, values, list }) =>
      `${list(cells)} は${values.length > 0 ? `重複せず、合計が ${values[0]} になる` : '重複しない'}`,
  },
  calculates: ({ values }) => values.length > 0,
  impossibility({ cells: { length: count }, values: [sum] }, size) {
    const [least, most] = [leastSum(count), greatestSum(size, count)];
    const isOutside = count <= size && (sum < least || sum > most);
    return isOutside ? { code: 'impossibleSum', sum, count, least, most } : undefined;
  },
  combinations: ({ cells, values }, size) =>
    values.length > 0 && cells.length <= size ? combinations(size, cells.length, values[0]) : null,
  require: ({ cells, values }) => [distinct(cells), ...values.map((sum) => sumOf(cells, sum))],
  step: { technique: 'cage-combinations', tenths: 20 },
  layer: 3,
  draw({ cells, values }, pen) {
    const labels = values.flatMap((sum) => {
      const width = 0.6 * LABEL_HEIGHT * String(sum).length;
      const centre = pen.at(Math.min(...cells), [-0.33, width / 2 - 0.45]);
      return [
        pen.rectangle('paper', centre, width + 0.02, 0.9 * LABEL_HEIGHT),
        pen.text(String(sum), centre, LABEL_HEIGHT),
      ];
    });
    return [...pen.outline('cage', cells, INSET, 0.022), ...labels];
  },
};

function firstUnconnected(cells: readonly number[], size: number): number | undefined {
  const reached = new Set(cells.slice(0, 1));
  for (const from of reached)
    for (const cell of cells) if (shareSide(size, from, cell)) reached.add(cell);
  return cells.find((cell) => !reached.has(cell));
}
