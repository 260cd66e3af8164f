import { CLI, printTable, readSet, repeated, timeCommand } from './measure';

const ROUNDS = 3;

/** Whole commands, start-up included, on all cores. */
export function compareCommands(folder: string, peers: readonly string[]): void {
  const puzzles = readSet(folder, 'random-minimal-5000');
  const row = (label: string, command: string, count: number): string[] => {
    const lines = repeated(puzzles, count);
    const times = Array.from({ length: ROUNDS }, () => timeCommand(command, lines).seconds);
    return [label, count.toLocaleString('en'), Math.min(...times).toFixed(2)];
  };
  const own = (args: string, count: number): string[] =>
    row(`gridwright ${args}`, `${CLI} ${args} -`, count);
  printTable('Whole commands on random-minimal', [
    ['command', 'puzzles', 'seconds'],
    ...peers.map((peer) => row(peer, peer, 1_000_000)),
    own('count --limit 2', 1_000_000),
    own('solve', 1_000_000),
    own('check', 100_000),
    own('export --to csv', 10_000),
  ]);
}
