// A table with a puzzle in each row and its title or rules beside it, such as Gridwright's own CSV.
// A plainer one is a `.sudoku` file as it stands.

import Papa from 'papaparse';
import { defaultBox } from '../../model/problem';
import { splitLines } from '../../model/text';
import { classify } from '../../syntax/lines/classify';
import { delimiterOf } from '../../syntax/lines/tokens';
import { parseShape } from '../../syntax/values';
import { textLines } from '../../syntax/writer';
import { ImportFault, attempt, lineCounter, type Imported, type Importer } from './importer';

const GIVENS = ['givens', 'puzzle'];
const DESCRIBING = ['title', 'author', 'kind', 'box', 'regions', 'rules'];

const namesIn = (row: readonly string[]): string[] => row.map((name) => name.trim().toLowerCase());
const isHead = (names: readonly string[]): boolean =>
  GIVENS.some((name) => names.includes(name)) && DESCRIBING.some((name) => names.includes(name));

/** A spreadsheet may have a title above its column names. */
function headOf(text: string): { line: number; delimiter: string } | undefined {
  const lines = splitLines(text.slice(0, 4000)).slice(0, 6);
  for (const [line, own] of lines.entries()) {
    const delimiter = delimiterOf(own);
    if (delimiter && isHead(namesIn(own.replaceAll('"', '').split(delimiter))))
      return { line, delimiter };
    if (['whole', 'key'].includes(classify(own).type)) break;
  }
  return undefined;
}

export const table: Importer = {
  recognises: (start) => headOf(start) !== undefined,

  read(source) {
    const text = source.replace(/\r\n?/g, '\n');
    const lineAt = lineCounter(text);
    const puzzles: Imported[] = [];
    const head = headOf(text);
    let names: string[] = [];
    let start = 0;
    Papa.parse<string[]>(text, {
      delimiter: head?.delimiter,
      newline: '\n',
      step({ data, errors, meta }) {
        const [line, own] = [lineAt(start), text.slice(start, (start = meta.cursor))];
        if (line === head?.line) names = namesIn(data);
        if (line <= (head?.line ?? 0) || data.every((field) => field.trim() === '')) return;
        puzzles.push(
          attempt(line, own, () => {
            if (errors.length > 0)
              throw new ImportFault({
                code: 'brokenImport',
                format: 'CSV',
                cause: errors[0].message,
              });
            // The apostrophe is what keeps a spreadsheet from running the text.
            return recordText(
              Object.fromEntries(
                names.map((name, column) => [
                  name,
                  data.at(column)?.replace(/^'(?=[=+\-@\t\r])/, ''),
                ]),
              ),
            );
          }),
        );
      },
    });
    return { puzzles };
  },
};

/** From the fields of Gridwright's own CSV or JSON. The parser judges what they say. */
export function recordText(record: Readonly<Record<string, unknown>>): string {
  const field = (name: string): string => {
    const value = record[name];
    return (Array.isArray(value) ? value.join(';') : typeof value === 'string' ? value : '').trim();
  };
  const givens = (field('givens') || field('puzzle')).replace(/\s+/g, ' ');
  if (givens === '')
    throw new ImportFault({ code: 'expectedInImport', format: 'CSV', what: 'givens' });
  const shape = parseShape(field('box'));
  const isSudoku = ['', 'sudoku'].includes(field('kind'));
  const isUsualBox = shape && defaultBox(shape.rows * shape.columns)?.rows === shape.rows;
  const lines = [
    textLines('puzzle', field('title')).at(0) ?? 'puzzle:',
    ...textLines('author', field('author')),
    ...textLines('note', field('note')),
    ...textLines('kind', isSudoku ? '' : field('kind')),
    ...textLines(
      'size',
      isSudoku && field('size') === '9x9' ? '' : field('size').replace(/^(\d+)x\1$/, '$1'),
    ),
    ...textLines('box', isUsualBox ? '' : field('box')),
    ...textLines('digits', field('digits')),
    ...textLines('regions', field('regions')),
    ...field('rules')
      .split(/[;\r\n]/)
      .map((rule) => rule.trim())
      .filter(Boolean)
      .map((rule) => (rule.includes(':') ? rule : `rules: ${rule}`)),
    givens,
  ];
  return `${lines.join('\n')}\n\n`;
}
