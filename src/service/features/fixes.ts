import { kindOf } from '../../kinds';
import { word, type Language } from '../../messages';
import type { Finding, FindingCode } from '../../model/finding';
import type { Message } from '../../model/message';
import { clearing, givenCells, takesMarks, type Symmetry } from '../../model/problem';
import { shiftEdit, type Position, type TextEdit } from '../../model/text';
import { setGivens, setSolution } from '../../syntax/edits';
import { isReady, type ReadyPuzzle } from '../../syntax/tree';
import { checkStatedSolution } from '../check/stated-solution';
import { Priority } from '../pool/protocol';
import type { PuzzleView, Session } from '../session/session';
import { removals, settlings, type Offer } from './clue-fixes';
import { convertAt } from './conversion';

export interface Fix {
  readonly title: string;
  /** The code of the findings that it answers. Without one it is an offer, not a repair. */
  readonly answers?: FindingCode;
  readonly isPreferred: boolean;
  /** Edits to the document as it was when the fix was offered, or why there are none. */
  resolve(signal?: AbortSignal): Promise<{ edits: TextEdit[] } | { refusal: string }>;
}

/** Listing costs nothing: any search waits until a fix is resolved. */
export function fixes(session: Session, position: Position, language: Language): Fix[] {
  const view = session.viewAt(position.line);
  const start = view?.start ?? 0;
  const findings = view?.findings ?? session.header.findings;
  const offers = findings.filter(({ span }) => span.line === position.line - start).flatMap(ownFix);
  const foreign = findings.find(({ message }) => message.code === 'foreignFormat');
  if (foreign) {
    const work = (): TextEdit[] | Message => {
      const outcome = convertAt(session.document.lines, start + foreign.span.line);
      return 'code' in outcome ? outcome : outcome.map((edit) => shiftEdit(edit, -start));
    };
    offers.unshift({
      title: { code: 'convertForeign' },
      answers: foreign.code,
      isPreferred: true,
      work,
    });
  }
  if (view && isReady(view.puzzle)) {
    offers.push(
      ...removals(view, view.puzzle, position),
      ...additions(session, view, view.puzzle),
      ...settlings(view, view.puzzle, position),
      ...polishings(session, view, view.puzzle),
    );
  }

  return offers.map(({ title, answers, isPreferred = false, work }) => ({
    title: word(title, language),
    answers,
    isPreferred,
    async resolve(signal) {
      const outcome = await work(signal);
      if ('code' in outcome) return { refusal: word(outcome, language) };
      return { edits: outcome.map((edit) => shiftEdit(edit, start)) };
    },
  }));
}

function ownFix({ fix, code }: Finding): Offer[] {
  return fix ? [{ title: fix.title, answers: code, isPreferred: true, work: () => fix.edits }] : [];
}

/** The strongest symmetry first, and then none, which changes fewer cells. */
function symmetryChoices({ problem }: ReadyPuzzle): (Symmetry | undefined)[] {
  const symmetry = kindOf(problem).symmetries(problem).at(0);
  if (takesMarks(problem)) return [undefined];
  if (givenCells(problem.givens).length === 0) return ['rotational', undefined];
  return symmetry ? [symmetry, undefined] : [undefined];
}

function additions({ analyst }: Session, { verdict }: PuzzleView, puzzle: ReadyPuzzle): Offer[] {
  if (verdict !== 'multiple') return [];
  const { problem, solution } = puzzle;
  const target = checkStatedSolution(puzzle) ? undefined : solution?.digits;
  return symmetryChoices(puzzle).map((symmetry, index) => ({
    title: { code: 'addGivens', symmetry },
    answers: 'multiple-solutions',
    isPreferred: index === 0,
    async work(signal) {
      const input = { problem, symmetry, target, options: analyst.options };
      const added = await analyst.pool.run('addGivens', input, Priority.verdict, signal);
      return added ? setGivens(puzzle, added) : { code: 'fixUndecided' };
    },
  }));
}

/** What can be done for a puzzle that is already unique. */
function polishings({ analyst }: Session, view: PuzzleView, puzzle: ReadyPuzzle): Offer[] {
  const { analysis, findings } = view;
  if (analysis?.verdict !== 'unique') return [];
  const answering = (code: Message['code']): FindingCode | undefined =>
    findings.find(({ message }) => message.code === code)?.code;
  const offers: Offer[] = [];

  if (!puzzle.solution || answering('solutionDiffers')) {
    offers.push({
      title: { code: puzzle.solution ? 'correctSolution' : 'insertSolution' },
      answers: answering('solutionDiffers'),
      work: () => setSolution(puzzle, analysis.solutions[0]),
    });
  }
  const isKnownMinimal = analysis.redundancy?.complete && analysis.redundancy.cells.length === 0;
  const hasNone = isKnownMinimal || givenCells(puzzle.problem.givens).length === 0;
  for (const symmetry of hasNone ? [] : symmetryChoices(puzzle)) {
    offers.push({
      title: { code: 'removeRedundant', symmetry },
      answers: symmetry ? undefined : answering('expectedMinimal'),
      async work(signal) {
        const input = { problem: puzzle.problem, symmetry, options: analyst.options };
        const cells = await analyst.pool.run('removeRedundant', input, Priority.verdict, signal);
        if (!cells) return { code: 'fixUndecided' };
        return cells.length > 0 ? setGivens(puzzle, clearing(cells)) : { code: 'alreadyMinimal' };
      },
    });
  }
  return offers;
}
