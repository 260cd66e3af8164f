import { readFileSync } from 'node:fs';

/** A puzzle for each technique, and for each form that it takes. */
export const EXAMPLES = readFileSync('test/kinds/techniques.txt', 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => {
    const [line, rating, technique, form = null] = row.split(' ');
    return { line, rating: Number(rating), technique, form };
  });
