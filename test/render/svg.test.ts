import assert from 'node:assert/strict';
import { sudoku } from '../../src/kinds/sudoku';
import { sceneToSvg } from '../../src/render/svg';
import { SIX, problemOf } from '../support/puzzles';

function svgOf(box, alphabet = [...'123456']) {
  return sceneToSvg(
    sudoku.draw(problemOf(SIX, box), { alphabet, roles: new Map(), solutions: [] }),
  );
}

describe('a scene as SVG', () => {
  it('has its thick lines between the boxes', () => {
    const thick = (box) => svgOf(box).match(/(?<=<polyline class="thick".*points=")[^"]+/g);
    assert.deepEqual(thick({ rows: 2, columns: 3 }), [
      '0,200 600,200',
      '0,400 600,400',
      '300,0 300,600',
    ]);
    assert.deepEqual(thick({ rows: 3, columns: 2 }), [
      '0,300 600,300',
      '200,0 200,600',
      '400,0 400,600',
    ]);
  });

  it('keeps text as text', () => {
    assert.match(svgOf(undefined, ['<b>&', ...'23456']), />&#60;b&#62;&#38;<\/text>/);
  });
});
