// JSON: puzzles of f-puzzles or of Gridwright, and links; alone, in arrays, or one to a line.

import { splitLines } from '../../model/text';
import { isRecord } from '../fpuzzles-shapes';
import { fpuzzlesText } from './fpuzzles';
import { DEEPEST_NESTING, ImportFault, attempt, lineCounter, type Importer } from './importer';
import { linkText } from './links';
import { recordText } from './table';

export function parseJson(text: string): unknown {
  let depth = 0;
  for (const [bracket] of text.replace(/"(?:[^"\\]+|\\.)*"?/g, '').matchAll(/[[\]{}]/g)) {
    depth += '[{'.includes(bracket) ? 1 : -1;
    if (depth > DEEPEST_NESTING)
      throw new ImportFault({ code: 'importTooLarge', what: 'nesting', most: DEEPEST_NESTING });
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    throw new ImportFault(
      { code: 'brokenImport', format: 'JSON', cause },
      lineCounter(text)(Number(/position (\d+)/.exec(cause)?.[1] ?? 0)),
    );
  }
}

export const json: Importer = {
  // Arrays of digits are rows of a `.sudoku` file.
  recognises: (start) =>
    /^[\s[]*\{\s*"/.test(start) || (/^\s*\[/.test(start) && /"(N4I|fpuz|https?:)/.test(start)),

  read(text) {
    const lines = splitLines(text);
    const isOnePerLine = lines.every((line) => /^\s*(\{.*\}\s*)?$/.test(line));
    const values = isOnePerLine
      ? [...lines.entries()].filter(([, line]) => line.trim() !== '')
      : [[0, text] as const];
    // Where each item of an array has a line, it can be named by that.
    const itemLines = isOnePerLine
      ? []
      : [...lines.keys()].filter((index) => /^ {0,2}[{["].{20}/.test(lines[index]));
    return {
      puzzles: values.flatMap(([line, own]) => {
        const items = itemsOf(parseJson(own));
        return items.map((item, index) =>
          attempt(
            itemLines.length === items.length ? itemLines[index] : line,
            JSON.stringify(item),
            () => itemText(item),
          ),
        );
      }),
    };
  },
};

const isLink = (value: unknown): value is string =>
  typeof value === 'string' && /^(N4I|fpuz|https?:)/.test(value);

/** Strings beside a link are its labels. */
function itemsOf(value: unknown): unknown[] {
  if (!Array.isArray(value)) return [value];
  const items: unknown[] = value.some(isLink)
    ? value.filter((item) => typeof item !== 'string' || isLink(item))
    : value;
  return items.flatMap(itemsOf);
}

function itemText(item: unknown): string {
  if (typeof item === 'string') return linkText(item);
  return isRecord(item) && 'givens' in item ? recordText(item) : fpuzzlesText(item);
}
