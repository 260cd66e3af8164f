import { InvalidArgumentError } from 'commander';
import type { Catalogue } from '../messages';
import { LONGEST_TIMER } from '../service';

/** Readers of flags' values, which fail in the user's language. */
export class Arguments {
  constructor(private readonly words: Catalogue['cli']) {}

  readonly wholeNumber =
    (least: number) =>
    (text: string): number => {
      const isValid = /^\d+$/.test(text) && Number(text) >= least;
      if (!isValid) throw new InvalidArgumentError(this.words.wholeNumber(least));
      return Number(text);
    };

  readonly positive = (text: string): number => {
    if (!(Number(text) > 0)) throw new InvalidArgumentError(this.words.positiveNumber);
    return Number(text);
  };

  readonly seconds = (text: string): number => Math.min(this.positive(text), LONGEST_TIMER - 1);

  readonly shard = (text: string): { index: number; count: number } => {
    const [, index = NaN, count = NaN] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
    if (!(index >= 1 && index <= count)) throw new InvalidArgumentError(this.words.badShard);
    return { index, count };
  };
}
