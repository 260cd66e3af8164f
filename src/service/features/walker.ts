import { chainText } from '../../formats/steps';
import { kindOf } from '../../kinds';
import { CATALOGUES, type Language } from '../../messages';
import type { WalkState } from '../../model/board-protocol';
import type { Moment } from '../../model/kind';
import { problemKey, type Problem } from '../../model/problem';
import type { Walkthrough } from '../../model/step';
import { isReady } from '../../syntax/tree';
import type { Assessment } from '../check/assess';
import { stepRecord } from '../check/step-words';
import { Priority, causeOf } from '../pool/protocol';
import type { Analyst } from '../session/analyst';
import { DIVIDER } from './summary';

interface Walk {
  readonly key: string;
  readonly controller: AbortController;
  found?: Walkthrough;
  failure?: string;
}

/** A place in the solve of whichever puzzle it was last shown. Another puzzle starts afresh. */
export class Walker {
  private walk: Walk | undefined;
  private index = 0;

  /** `onFound` is called when steps that were being looked for can be shown. */
  constructor(private readonly onFound: () => void) {}

  goTo(index: number): void {
    this.index = Math.max(0, Math.min(index, this.walk?.found?.steps.length ?? 0));
  }

  move(by: number): void {
    this.goTo(this.index + by);
  }

  stop(): void {
    this.walk?.controller.abort();
    this.walk = undefined;
    this.index = 0;
  }

  show(
    { puzzle, verdict }: Assessment,
    analyst: Analyst,
    language: Language,
  ): { state: WalkState; moment?: Moment } {
    const { editor, steps: words, techniques, terms } = CATALOGUES[language];
    const empty = { index: 0, count: 0, hardest: 0, heading: '', chains: [] };
    if (verdict !== 'unique' || !isReady(puzzle)) {
      this.stop();
      const sentence = verdict === 'pending' ? terms.verdicts.pending : words.needsUnique;
      return { state: { ...empty, sentence } };
    }
    const { problem } = puzzle;
    const { found, failure } = this.walkOf(problem, analyst);
    if (!found) {
      const sentence = failure === undefined ? editor.findingSteps : editor.stepsFailed(failure);
      return { state: { ...empty, sentence } };
    }

    const { index } = this;
    const { steps, complete, stalled } = found;
    const ratings = steps.map(({ rating }) => rating);
    const hardest = Math.max(0, ratings.indexOf(Math.max(...ratings)));
    const place = { ...empty, index, count: steps.length, hardest };
    const moment = kindOf(problem).replay(problem, steps, index);
    if (index === steps.length) {
      return {
        state: {
          ...place,
          sentence: complete ? words.solved : words[stalled ? 'stalled' : 'stoppedShort'],
        },
        moment,
      };
    }
    const { number, technique, rating, text, chains } = stepRecord(puzzle, steps, index, language);
    const heading = [
      words.numbered(number, steps.length),
      techniques[technique],
      rating.toFixed(1),
    ];
    const written = chains.map((chain) => chainText(chain, language));
    return {
      state: { ...place, heading: heading.join(DIVIDER), sentence: text, chains: written },
      moment,
    };
  }

  private walkOf(problem: Problem, { pool, options }: Analyst): Walk {
    const key = `${problemKey(problem)} ${JSON.stringify(options)}`;
    if (this.walk?.key === key) return this.walk;
    this.stop();
    const walk: Walk = (this.walk = { key, controller: new AbortController() });
    const { signal } = walk.controller;
    void pool
      .run('walk', { problem, options }, Priority.background, signal)
      .then(
        (found) => (walk.found = found),
        (error: unknown) => (walk.failure = causeOf(error)),
      )
      .then(() => signal.aborted || this.onFound());
    return walk;
  }
}
