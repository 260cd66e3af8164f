// Another tool's text, inside a `.sudoku` file or on its way into one.

import { importWith, importedText, importerOf } from '../../formats/import';
import type { Message } from '../../model/message';
import type { TextEdit } from '../../model/text';
import { KEYS } from '../../syntax/keys';
import { classify } from '../../syntax/lines/classify';
import { foreignFormatOf } from '../../syntax/lines/foreign';
import { bodyOf } from '../../syntax/lines/tokens';

/** How many paragraphs a text is tried with before it is taken to be broken. */
const MOST_PARAGRAPHS = 50;

/** Its puzzles, under the set's own keys as comments. Undefined for text that needs no converting. */
export function convert(text: string): string | Message | undefined {
  const importer = importerOf(text);
  if (!importer) return undefined;
  const { keys = [], puzzles } = importWith(importer, text);
  const fault = puzzles.find((puzzle) => puzzle.fault)?.fault;
  const comments = keys.map((line) => `# ${line}\n`).join('');
  return fault ?? comments + importedText({ puzzles });
}

/** Converts the stretch of text around a line. */
export function convertAt(lines: readonly string[], line: number): TextEdit[] | Message {
  const isBreak = (at: number): boolean => {
    const parsed = classify(lines[at] ?? '');
    return (
      lines[at] === undefined ||
      lines[at].trim() === '' ||
      (parsed.type === 'key' && KEYS.includes(parsed.key))
    );
  };
  const isLink = foreignFormatOf(bodyOf(lines[line])) === 'link';
  let first = line;
  while (!isLink && !isBreak(first - 1)) first--;
  let fault: Message = { code: 'unexpectedText' };
  for (
    let last = line, tries = 0;
    last < lines.length && tries < (isLink ? 1 : MOST_PARAGRAPHS);
    last++
  ) {
    if (!isLink && (!isBreak(last + 1) || isBreak(last))) continue;
    const converted: string | Message = convert(lines.slice(first, last + 1).join('\n')) ?? fault;
    if (typeof converted === 'string') {
      // An empty `puzzle:` above it would be left as a puzzle with no grid.
      const from = {
        line: /^\s*puzzle\s*:\s*$/i.test(lines[first - 1] ?? '') ? first - 1 : first,
        column: 0,
      };
      return [{ from, to: { line: last, column: lines[last].length }, text: converted.trimEnd() }];
    }
    if (tries++ === 0) fault = converted;
  }
  return fault;
}
