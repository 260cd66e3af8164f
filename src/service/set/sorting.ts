import { GRADES } from '../../model/analysis';
import type { Message } from '../../model/message';
import type { TextEdit } from '../../model/text';
import { entriesOf } from '../../syntax/parser/settings';
import { isContent } from '../../syntax/scanner/block';
import type { Session } from '../session/session';
import type { Surveyed } from './survey';

/** Puts the puzzles in order of grade, then SE rating, then moves. Each keeps its text and its comments. */
export function sortByDifficulty(
  { document }: Session,
  rows: readonly (Surveyed | undefined)[],
): TextEdit[] | Message {
  const { puzzles, lines } = document;
  const unclear = puzzles.find(({ block }) => block.fragile || block.doubted);
  if (unclear) return { code: 'cannotSort', line: unclear.start + 1 };
  const keys = rows.map((row) => {
    const { grade, se, seAtLeast, beginner } = row?.record ?? {};
    return [
      grade ? GRADES.indexOf(grade) : GRADES.length,
      se ?? seAtLeast ?? 0,
      beginner?.moves ?? 0,
    ];
  });
  const order = [...puzzles.keys()].sort(
    (a, b) => keys[a].map((key, place) => key - keys[b][place]).find(Boolean) ?? 0,
  );
  if (order.every((from, to) => from === to)) return [];

  // Without a `puzzle:` of its own, a puzzle could take its new neighbour's keys, or give the file its own.
  const hasKeys = puzzles.some(({ block }) => block.roles.includes('key'));
  const texts = order.map((index) => {
    const { block } = puzzles[index];
    const isOpened = entriesOf(block).some(({ key }) => key === 'puzzle');
    const opening = block.roles.findIndex((role) => role !== 'blank' && role !== 'comment');
    return (hasKeys && !isOpened ? block.lines.toSpliced(opening, 0, 'puzzle:') : block.lines)
      .join('\n')
      .replace(/^\s*\n|\s+$/g, '');
  });
  const isList =
    puzzles.every(({ block }) => block.roles.filter(isContent).length === 1) && !hasKeys;
  const last = lines.length - 1;
  return [
    {
      from: { line: puzzles[0].start, column: 0 },
      to: { line: last, column: lines[last].length },
      text: `${texts.join(isList ? '\n' : '\n\n')}\n`,
    },
  ];
}
