import { InvalidArgumentError } from 'commander';
import type { Catalogue } from '../messages';
import { distanceTo } from '../model/bounds';
import type { Shard } from '../model/studies';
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

  readonly between =
    (least: number, most: number) =>
    (text: string): number => {
      if (!/^\d+$/.test(text) || distanceTo({ least, most }, Number(text)) > 0)
        throw new InvalidArgumentError(this.words.numberBetween(least, most));
      return Number(text);
    };

  /** There can be more placements than a number holds. */
  readonly placement = (text: string): bigint => {
    this.wholeNumber(1)(text);
    return BigInt(text);
  };

  readonly positive = (text: string): number => {
    if (!(Number(text) > 0)) throw new InvalidArgumentError(this.words.positiveNumber);
    return Number(text);
  };

  readonly seconds = (text: string): number => Math.min(this.positive(text), LONGEST_TIMER - 1);

  readonly shard = (text: string): Shard => {
    const [, index = NaN, count = NaN] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
    if (!(index >= 1 && index <= count)) throw new InvalidArgumentError(this.words.badShard);
    return { index, count };
  };
}
