import type { Overlay } from '../../model/kind';
import { squareCellName, type Problem } from '../../model/problem';
import type { Point, Scene, SceneLine, SceneShape, SceneText } from '../../model/scene';
import { moduleOf } from '../../rules';
import { Pen } from '../../rules/pen';
import { PencilMarks } from './pencil-marks';
import { drawMoment } from './step-drawing';

const LINE_WIDTHS = { thin: 0.02, thick: 0.06 };
const DIGIT_HEIGHT = 0.62;
const CLUE_MARGIN = 0.8;
const ALTERNATIVE_HEIGHT = 0.36;

export function drawSquare(problem: Problem, overlay: Overlay): Scene {
  const size = problem.size.rows;
  const corner = (cell: number): Point => [cell % size, Math.floor(cell / size)];
  const cells = [...problem.givens.keys()];
  const { moment, candidates, alphabet } = overlay;
  const filled = moment ? { ...overlay, solutions: [moment.digits] } : overlay;
  const layers = drawRules(problem, new Pen(size, alphabet));
  const isOutside = (shape: SceneShape): boolean =>
    shape.type === 'text' && shape.centre.some((at) => at < 0 || at > size);
  const isCaged = layers.flat().some(({ role }) => role === 'cage');
  const marks = new PencilMarks(alphabet, corner, isCaged);
  return {
    width: size,
    height: size,
    margin: layers.flat().some(isOutside) ? CLUE_MARGIN : 0,
    cells: cells.map((id) => ({
      id,
      name: squareCellName(problem, id),
      polygon: square(corner(id), 1),
      role: overlay.roles.get(id) ?? (moment?.inHouses.has(id) ? 'searched' : 'plain'),
    })),
    shapes: [
      ...layers.slice(0, -1).flat(),
      ...gridLines(problem),
      ...layers.slice(-1).flat(),
      ...cells.flatMap((cell) => cellText(cell, corner(cell), problem.givens[cell], filled)),
      ...(moment ? drawMoment(moment, marks) : candidates ? marks.trueCandidates(candidates) : []),
    ],
  };
}

/** The shapes of each layer, from the bottom. */
function drawRules(problem: Problem, pen: Pen): SceneShape[][] {
  const layers: SceneShape[][] = [[], [], [], []];
  problem.rules?.forEach((rule, index) => {
    const module = moduleOf(rule);
    const shapes = module.draw?.(rule, pen, problem) ?? [];
    layers[module.layer ?? 0].push(...shapes.map((shape) => ({ ...shape, rule: index })));
  });
  // No line may cross a circle or a label, whichever rule it belongs to.
  const isLine = ({ type, role }: SceneShape): boolean =>
    type === 'line' && (role === 'grey' || role === 'cage');
  return layers.map((shapes) => shapes.sort((a, b) => Number(isLine(b)) - Number(isLine(a))));
}

function square([x, y]: Point, side: number): Point[] {
  return [
    [x, y],
    [x + side, y],
    [x + side, y + side],
    [x, y + side],
  ];
}

function line(role: 'thin' | 'thick', points: Point[], closed = false): SceneLine {
  return { type: 'line', role, points, closed, width: LINE_WIDTHS[role] };
}

function gridLines({ size: { rows: size }, box, regions }: Problem): SceneLine[] {
  const lines: SceneLine[] = [];
  regions?.forEach((region, cell) => {
    const [, topRight, bottomRight, bottomLeft] = square([cell % size, Math.floor(cell / size)], 1);
    if (region !== regions[cell + 1]) lines.push(line('thick', [topRight, bottomRight]));
    if (region !== regions[cell + size]) lines.push(line('thick', [bottomLeft, bottomRight]));
  });
  const weight = (at: number, period: number): 'thin' | 'thick' =>
    box.rows > 1 && box.columns > 1 && at % period === 0 ? 'thick' : 'thin';
  for (let at = 1; at < size; at++) {
    const [left, right, top, bottom]: Point[] = [
      [0, at],
      [size, at],
      [at, 0],
      [at, size],
    ];
    lines.push(line(weight(at, box.rows), [left, right]));
    lines.push(line(weight(at, box.columns), [top, bottom]));
  }
  // Thick lines come last, so that they cover the thin ones where they cross.
  return [...lines.sort((a, b) => a.width - b.width), line('thick', square([0, 0], size), true)];
}

function cellText(cell: number, [x, y]: Point, given: number, overlay: Overlay): SceneText[] {
  const digits = given !== 0 ? [given] : [...new Set(overlay.solutions.map((one) => one[cell]))];
  if (digits[0] === 0) return [];
  const several = digits.length > 1;
  return digits.map((digit, index) => {
    const offset = several ? 0.32 + 0.36 * index : 0.5;
    return {
      type: 'text',
      role: given !== 0 ? 'given' : several ? 'alternative' : 'solution',
      cell,
      centre: [x + offset, y + offset],
      height: several ? ALTERNATIVE_HEIGHT : DIGIT_HEIGHT,
      text: overlay.alphabet[digit - 1],
    };
  });
}
