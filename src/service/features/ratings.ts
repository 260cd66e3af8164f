// The part of a hover that tells how hard a puzzle is.

import { CATALOGUES, type Language } from '../../messages';
import { scaleOf, type Difficulty } from '../../model/analysis';
import { TECHNIQUES } from '../../model/step';
import { pathChart } from '../../render/path-chart';
import type { Assessment } from '../check/assess';
import { DIVIDER, gradeParts } from './summary';

/** The timings behind `effort` are of 9x9 puzzles, and almost none of them rates higher. */
const HARDEST_TIMED = 7.4;

/** Paragraphs of Markdown. */
export function describeRatings(
  { verdict, analysis, puzzle: { problem } }: Assessment,
  language: Language,
): string[] {
  const { editor, terms, techniques } = CATALOGUES[language];
  if (!analysis?.beginner || !problem) return verdict === 'pending' ? [] : [editor.notGraded];
  const { beginner, difficulty } = analysis;
  const measure = (name: string, value: string, ...notes: string[]): string =>
    [`${name}: **${value}**`, ...notes].join(DIVIDER);

  const [grade, ...reasons] = gradeParts(beginner, language);
  const lines = [
    measure(editor.beginnerGrade, grade, ...(reasons.length > 0 ? reasons : [editor.beyondBasics])),
  ];
  if (!difficulty)
    return [[...lines, `${editor.seRating[scaleOf(problem)]}: ${editor.rating}`].join('  \n')];

  const { scale, se, complete, stalled, technique, effort, path } = difficulty;
  const hardest = technique ? [editor.hardest(techniques[technique])] : [];
  const notes = complete ? hardest : [editor.stoppedShort];
  const name = editor.seRating[scale];
  lines.push(
    stalled
      ? `${name}: ${editor.stalledAfter(path.length)}`
      : measure(name, terms.rating(difficulty), ...notes),
  );
  if (effort) {
    const isTimed = se <= HARDEST_TIMED && scale === 'se';
    const note = isTimed ? editor.effortFor : editor.effortUnsupported;
    lines.push(measure(editor.effort, terms.minutes(effort), note));
  }
  return [lines.join('  \n'), ...describeSolve(difficulty, language)];
}

function describeSolve({ path, uses }: Difficulty, language: Language): string[] {
  if (path.length === 0) return [];
  const { editor, techniques } = CATALOGUES[language];
  const used = TECHNIQUES.filter((technique) => uses[technique]).reverse();
  return [
    `![${editor.chart(path.length)}](data:image/svg+xml;base64,${btoa(pathChart(path))})`,
    used.map((technique) => `${techniques[technique]} ×${uses[technique]}`).join(DIVIDER),
  ];
}
