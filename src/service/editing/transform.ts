// Turning, mirroring and relabelling a puzzle in its text, with its rules.

import { moved, type Motion } from '../../kinds/square/symmetry';
import { requirementsOf } from '../../kinds/sudoku/rulebook';
import { starGeometry } from '../../kinds/sudoku/star/geometry';
import type { Message } from '../../model/message';
import {
  differingCells,
  digitFor,
  shapeText,
  takesMarks,
  type Digits,
  type Problem,
  type Shape,
} from '../../model/problem';
import { replaceSpan, shiftEdit, type TextEdit } from '../../model/text';
import { upTo } from '../../rules/geometry';
import type { Requirement } from '../../rules/rule';
import { addKey, setCells, setRegions } from '../../syntax/edits';
import { drawGrid } from '../../syntax/grid-text';
import { commentOf } from '../../syntax/lines/tokens';
import { entriesOf, spanOn } from '../../syntax/parser/settings';
import { isReady, solutionAlphabet, type Grid, type ReadyPuzzle } from '../../syntax/tree';
import { ruleLineOf } from '../../syntax/writer';
import type { Session } from '../session/session';

export type Transform =
  { readonly type: 'rotate' | 'mirror' } | { readonly type: 'relabel'; readonly symbols: string };

type Outcome = TextEdit[] | Message;

/** Names that become each other. */
const DIAGONALS = { 'diagonal-down': 'diagonal-up', 'diagonal-up': 'diagonal-down' };
const SYMMETRY_IMAGES = {
  mirror: { diagonal: 'antidiagonal', antidiagonal: 'diagonal' },
  rotate: { diagonal: 'antidiagonal', antidiagonal: 'diagonal', mirror: 'flip', flip: 'mirror' },
};

export function transform(session: Session, line: number, change: Transform): Outcome {
  const view = session.viewAt(line);
  if (!view || !isReady(view.puzzle)) return { code: 'notEditable' };
  const { puzzle } = view;
  if (puzzle.kept.drawing.length > 0) return { code: 'cannotTransform', name: 'drawing' };
  const outcome =
    change.type === 'relabel' ? relabel(puzzle, change.symbols) : move(puzzle, change.type);
  return 'code' in outcome ? outcome : outcome.map((edit) => shiftEdit(edit, view.start));
}

function move(puzzle: ReadyPuzzle, type: 'rotate' | 'mirror'): Outcome {
  const { problem, block, regionLabels, alphabet, ruleTexts } = puzzle;
  const { kind, size, box, regions, rules = [] } = problem;
  if (kind === 'star' && type === 'mirror') return { code: 'notForKind', name: 'mirror', kind };
  const turned = ({ rows, columns }: Shape): Shape =>
    type === 'rotate' && kind !== 'star' ? { rows: columns, columns: rows } : { rows, columns };
  const motion = kind === 'star' ? starGeometry().turns[1] : motionOf(size, type);
  const image = { ...problem, size: turned(size) };
  const edits = redraw(puzzle, image, (digits) => moved(digits, motion));
  const setKey = (key: string, value: string): void => {
    const entry = entriesOf(block).find((one) => one.key === key);
    edits.push(
      entry
        ? replaceSpan(spanOn(entry.line, entry.value), value)
        : addKey(block, [`${key}: ${value}`], 'above'),
    );
  };

  if (image.size.rows !== size.rows) setKey('size', shapeText(image.size));
  if (kind === 'sudoku' && !regions && turned(box).rows !== box.rows)
    setKey('box', shapeText(turned(box)));
  if (regionLabels)
    edits.push(
      ...regionLabels.map(({ text }, cell) => replaceSpan(regionLabels[motion[cell]], text)),
    );
  else if (regions) edits.push(setRegions(puzzle, { ...image, regions: moved(regions, motion) }));

  for (const [index, rule] of rules.entries()) {
    const { span } = ruleTexts[index];
    const cells = rule.cells.map((cell) => motion[cell]);
    const text =
      cells.length > 0 ? ruleLineOf({ ...rule, cells }, alphabet) : imageIn(DIAGONALS, rule.name);
    // A solver reads the number in a pill from its top left.
    const isBackwards =
      rule.name === 'arrow' && cells.slice(1, rule.values[0]).some((cell, at) => cell < cells[at]);
    if (isBackwards) return { code: 'cannotTransform', name: ruleTexts[index].text };
    if (text && !span) return { code: 'inheritedRule', name: rule.name };
    if (text && span) edits.push(replaceSpan(span, text));
  }
  for (const { value, span } of puzzle.expectations) {
    const symmetry = value.type === 'symmetry' && imageIn(SYMMETRY_IMAGES[type], value.symmetry);
    if (symmetry && span) edits.push(replaceSpan(span, `symmetry ${symmetry}`));
  }
  return edits;
}

function imageIn(
  images: Readonly<Partial<Record<string, string>>>,
  name: string,
): string | undefined {
  return images[name];
}

/** A quarter turn clockwise, or left for right. */
function motionOf({ rows, columns }: Shape, type: 'rotate' | 'mirror'): Motion {
  return upTo(rows * columns).map((cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    return type === 'rotate'
      ? column * rows + rows - 1 - row
      : row * columns + columns - 1 - column;
  });
}

/** `symbols` are what the first digit, the second and so on become. */
function relabel(puzzle: ReadyPuzzle, symbols: string): Outcome {
  const { problem, alphabet, ruleTexts } = puzzle;
  if (takesMarks(problem)) return { code: 'notForKind', name: 'relabel', kind: problem.kind };
  const labels = [
    0,
    ...Array.from(symbols.replace(/[\s,]/g, ''), (symbol) => digitFor(symbol, alphabet) ?? 0),
  ];
  if (labels.length !== alphabet.length + 1 || new Set(labels).size !== labels.length)
    return { code: 'notAnOrder', alphabet };

  const edits = redraw(puzzle, problem, (digits) => digits.map((digit) => labels[digit]));
  const digits = upTo(labels.length).slice(1);
  const isKept = (one: Requirement): boolean =>
    one.type === 'distinct' ||
    (one.type === 'pair' &&
      digits.every((a) =>
        digits.every(
          (b) =>
            one.relation(a, b, digits.length) === one.relation(labels[a], labels[b], digits.length),
        ),
      ));
  for (const [index, rule] of (problem.rules ?? []).entries()) {
    const { span, text } = ruleTexts[index];
    if (rule.name === 'quad' && span)
      edits.push(
        replaceSpan(
          span,
          ruleLineOf({ ...rule, values: rule.values.map((digit) => labels[digit]) }, alphabet),
        ),
      );
    else if (!requirementsOf(rule, problem).every(isKept))
      return { code: 'cannotTransform', name: text };
  }
  return edits;
}

/** The grid and the stated solution. Only one that changes its shape loses its layout. */
function redraw(
  puzzle: ReadyPuzzle,
  image: Problem,
  change: (digits: Digits) => Digits,
): TextEdit[] {
  const { block, problem, grid, solution } = puzzle;
  const rewrite = (target: Grid, digits: Digits, alphabet: string): TextEdit[] => {
    const changed = change(digits);
    if (target.form === 'line' || image.size.rows === problem.size.rows) {
      return setCells(
        block,
        alphabet,
        target,
        differingCells(digits, changed).map((cell) => ({ cell, digit: changed[cell] })),
      );
    }
    const [first, last] = [target.lines[0], target.lines[target.lines.length - 1]];
    const comments = block.lines
      .slice(first, last + 1)
      .map(commentOf)
      .filter(Boolean);
    const text = [...comments, ...drawGrid(changed, { board: image, alphabet })].join('\n');
    return [
      {
        from: { line: first, column: 0 },
        to: { line: last, column: block.lines[last].length },
        text,
      },
    ];
  };
  return [
    ...(grid ? rewrite(grid, problem.givens, puzzle.alphabet) : []),
    ...(solution ? rewrite(solution.grid, solution.digits, solutionAlphabet(puzzle)) : []),
  ];
}
