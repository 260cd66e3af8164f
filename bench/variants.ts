import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScannedDocument } from '../src/syntax/document';
import { parseHeader, parsePuzzle } from '../src/syntax/parser';
import { isReady } from '../src/syntax/tree';
import { builtSolver, percentile, printTable, timed } from './measure';

const PROCESSES = 3;
const ROUNDS = 10;

/** What a peer does too: reads a puzzle, and prints its count and the milliseconds of each round. */
export function printRounds(rounds: number): void {
  const text = readFileSync(0, 'utf8');
  const solver = builtSolver();
  const count = (): string => {
    const { header, puzzles } = new ScannedDocument(text);
    const puzzle = parsePuzzle(puzzles[0].block, parseHeader(header));
    if (!isReady(puzzle)) return 'invalid';
    const search = solver.search(puzzle.problem, { limit: 2, keep: 1 });
    search.step(Infinity);
    return String(search.count);
  };
  const runs = Array.from({ length: rounds }, () => timed(count));
  console.log(runs[0].output, ...runs.map(({ seconds }) => 1000 * seconds));
}

export function compareOnVariants(data: string, peer: string | undefined): void {
  const own = `"${process.execPath}" "${process.argv[1]}" --rounds`;
  const { puzzles } = new ScannedDocument(readFileSync(join(data, 'variants.sudoku'), 'utf8'));
  const rows = puzzles.map(({ block }) => {
    const text = block.lines.join('\n');
    const [ours, theirs] = takeTurns(peer ? [own, peer] : [own], text);
    const cells = ours.flatMap((time, index) => {
      const other = peer ? theirs[index] : NaN;
      return [
        time.toFixed(1),
        ...(peer ? [other.toFixed(1), `${(other / time).toFixed(2)}x`] : ['-', '-']),
      ];
    });
    return [/^puzzle: (.*)/m.exec(text)?.[1] ?? '', ...cells];
  });
  printTable('Milliseconds to prove a variant unique', [
    ['puzzle', 'first', 'peer', 'ratio', 'best', 'peer', 'ratio'],
    ...rows,
  ]);
}

/** For each command: the median of its first rounds, and its best round. */
function takeTurns(commands: readonly string[], input: string): number[][] {
  const runs = commands.map((): number[][] => []);
  for (let turn = 0; turn < PROCESSES; turn++) {
    commands.forEach((command, index) => {
      const printed = execSync(`${command} ${turn === 0 ? ROUNDS : 1}`, {
        input,
        encoding: 'utf8',
      });
      const [count, ...times] = printed.trim().split(' ').map(Number);
      if (count !== 1) throw new Error(`"${command}" printed ${printed}`);
      runs[index].push(times);
    });
  }
  return runs.map((own) => [
    percentile(
      own.map(([first]) => first),
      50,
    ),
    Math.min(...own.flat()),
  ]);
}
