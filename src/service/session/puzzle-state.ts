import type { Analysis } from '../../model/analysis';
import { problemKey } from '../../model/problem';
import { parsePuzzle } from '../../syntax/parser';
import type { Block } from '../../syntax/scanner/block';
import { isReady, type Header } from '../../syntax/tree';
import { nextStage, wantsOf, type Question, type Stage } from '../check/analyse';
import { assess, flawsOf, type Assessment } from '../check/assess';

/** One puzzle of an open document, and what is known about it so far. */
export class PuzzleState {
  assessment: Assessment;
  /** Identifies its problem. Undefined when there is nothing to search. */
  readonly key: string | undefined;

  constructor(block: Block, header: Header, recall: (key: string) => Analysis | undefined) {
    const puzzle = parsePuzzle(block, header);
    const flaws = flawsOf(puzzle);
    this.key = isReady(puzzle) && flaws.length === 0 ? problemKey(puzzle.problem) : undefined;
    this.assessment = assess(puzzle, flaws, this.key === undefined ? undefined : recall(this.key));
  }

  /** What a worker should be asked next, if anything. Out of sight, only `expect:` asks for a rating. */
  question(isInSight: boolean): (Question & { stage: Stage }) | undefined {
    const { puzzle, analysis: known } = this.assessment;
    if (this.key === undefined || !isReady(puzzle)) return undefined;
    const wants = wantsOf(puzzle, isInSight);
    const stage = nextStage({ known, wants });
    return stage && { problem: puzzle.problem, wants, known, stage };
  }

  learn(analysis: Analysis): void {
    this.assessment = assess(this.assessment.puzzle, this.assessment.flaws, analysis);
  }
}
