import type { Point, Scene, SceneCell, SceneLine, SceneShape, SceneText } from '../model/scene';

/** Some browsers misplace text that is less than a unit high, so a cell is this many. */
const UNITS_PER_CELL = 100;
const MARGIN = 0.06;
/** From the middle of a digit down to its baseline, as a share of the font size. */
const BASELINE_DROP = 0.36;

/** The scene as SVG with no colours of its own: each element has its role as a class. */
export function sceneToSvg({ width, height, cells, shapes }: Scene): string {
  const viewBox = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map(units).join(' ');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}" role="img">`,
    ...cells.map(cellElement),
    ...shapes.map(shapeElement),
    '</svg>',
  ].join('\n');
}

export function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function units(length: number): number {
  return Math.round(length * UNITS_PER_CELL * 100) / 100;
}

function pointList(points: readonly Point[]): string {
  return points.map((point) => point.map(units).join(',')).join(' ');
}

function cellElement({ id, name, polygon, role }: SceneCell): string {
  const attributes = `class="cell ${role}" data-cell="${id}" points="${pointList(polygon)}"`;
  return `<polygon ${attributes}><title>${escapeXml(name)}</title></polygon>`;
}

function shapeElement(shape: SceneShape): string {
  if (shape.type === 'line') return lineElement(shape);
  if (shape.type === 'text') return textElement(shape);
  const [x, y] = shape.centre.map(units);
  return `<circle class="${shape.role}" cx="${x}" cy="${y}" r="${units(shape.radius)}"/>`;
}

function lineElement({ role, points, closed, width }: SceneLine): string {
  const stroke = `fill="none" stroke-width="${units(width)}"`;
  return `<${closed ? 'polygon' : 'polyline'} class="${role}" ${stroke} points="${pointList(points)}"/>`;
}

function textElement({ role, cell, centre: [x, y], height, text }: SceneText): string {
  const place = `x="${units(x)}" y="${units(y + height * BASELINE_DROP)}" text-anchor="middle"`;
  const attributes = `class="${role}" data-cell="${cell}" ${place} font-size="${units(height)}"`;
  return `<text ${attributes}>${escapeXml(text)}</text>`;
}
