import type { KeyLine } from '../lines/classify';
import { parseAlphabet, parseShape } from '../values';

/** What the keys above a grid say about where it ends. */
export interface Declared {
  readonly size?: number;
  /** Whether any letters can be cells, as with `digits:`. */
  readonly letters?: boolean;
  /** Whether the kind's rows are not those of a square grid of digits. */
  readonly freeform?: boolean;
}

export function declare(declared: Declared, { key, value }: KeyLine): Declared {
  switch (key) {
    case 'size':
      return { ...declared, size: parseShape(value.text)?.columns };
    case 'digits':
      return {
        ...declared,
        size: declared.size ?? parseAlphabet(value.text)?.length,
        letters: true,
      };
    case 'kind':
      return { ...declared, freeform: value.text.toLowerCase() !== 'sudoku' };
    default:
      return declared;
  }
}
