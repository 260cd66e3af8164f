import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import which from 'which';
import { CLI, inFreshFolder } from '../support/cli';
import { EASY, TWO_SOLUTIONS } from '../support/puzzles';
import { parseJsonLines } from '../support/service';

const cluesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.replaceAll('.', '').length);

describe('making puzzles on the command line', () => {
  const { write, read, run, settings } = inFreshFolder();

  describe('generate', () => {
    const ORDER = 'generate --count 12 --seed 7 --grade normal';

    it('writes one set in every format', () => {
      const { status, stdout } = run(ORDER);
      assert.equal(status, 0);
      for (const format of ['lines', 'csv']) {
        assert.equal(
          run(`${ORDER} --to ${format}`).stdout,
          run(`export --to ${format} -`, stdout).stdout,
        );
      }
      assert.deepEqual(
        JSON.parse(run(`${ORDER} --to json`).stdout),
        parseJsonLines(run(`${ORDER} --json`).stdout),
      );
    });

    it('gives the same set in shards under GNU parallel', function () {
      if (!which.sync('parallel', { nothrow: true })) this.skip();
      const command = `parallel --will-cite -k "${process.execPath}" "${CLI}" ${ORDER} --jobs 1 --shard {}/5 ::: 1 2 3 4 5`;
      assert.equal(execSync(command, { ...settings(), encoding: 'utf8' }), run(ORDER).stdout);
    });

    it('tells the seed that it chose, which repeats the set', () => {
      const { stdout, stderr } = run('generate');
      assert.equal(run(`generate --seed ${/^Seed: (\d+)\n$/.exec(stderr)[1]}`).stdout, stdout);
    });

    it('keeps what it made in its time, and says how many are missing', () => {
      const { status, stderr } = run(
        'generate --seed 1 --count 9000000 --time 1.5 --to lines -o a.txt',
      );
      const missing = Number(/^([\d,]+) puzzles are missing/.exec(stderr)[1].replaceAll(',', ''));
      assert.deepEqual([status, missing + cluesOf(read('a.txt')).length], [1, 9_000_000]);
    });

    for (const args of [
      '--clues 16',
      '--rules killer --to lines',
      '--shard 3/2',
      '--shard 1/2',
      '--count 0',
      '--pattern none',
    ]) {
      it(`refuses ${args}`, () => {
        const { status, stdout, stderr } = run(`generate ${args}`);
        assert.deepEqual([status, stdout, stderr === ''], [2, '', false]);
      });
    }
  });

  describe('hunt', () => {
    it('prints ever fewer clues, each puzzle unique, down to 17', () => {
      const { status, stdout } = run('hunt --seed 1');
      const clues = cluesOf(stdout);
      assert.deepEqual([status, clues.at(-1), run('check -', stdout).status], [0, 17, 0]);
      assert.ok(clues.every((count, index) => count < (clues[index - 1] ?? 81)));
    });

    it('starts from a puzzle, if that is unique', () => {
      write('a.sudoku', EASY);
      const [first] = run('hunt --seed 1 --clues 22 --from a.sudoku').stdout.split('\n');
      assert.ok([...first].every((symbol, cell) => symbol === '.' || symbol === EASY[cell]));
      assert.equal(run('hunt --from -', TWO_SOLUTIONS).status, 2);
    });

    it('resumes from a checkpoint to the end that it would have come to', () => {
      const beam = 'hunt --seed 1 --method beam --beam-width 4 --clues 20';
      const whole = run(beam);
      assert.deepEqual([whole.status, run('check -', whole.stdout).status], [0, 0]);
      assert.equal(run(`${beam} --time 0.3 --checkpoint state`).status, 1);
      assert.equal(run('hunt --seed 2 --checkpoint state').status, 2);
      assert.equal(run('hunt --clues 20 --checkpoint state').stdout, whole.stdout);
    });

    it('saves its checkpoint on Ctrl-C', async () => {
      const child = spawn(
        process.execPath,
        [CLI, 'hunt', '--seed', '1', '--checkpoint', 'state'],
        settings(),
      );
      await once(child.stdout, 'data');
      child.kill('SIGINT');
      await once(child, 'close');
      assert.ok(JSON.parse(read('state')).legs > 0);
      assert.equal(cluesOf(run('hunt --checkpoint state').stdout).at(-1), 17);
    });

    it('reads a checkpoint of format 1, and leaves alone a file that is none', () => {
      const queue = [[EASY.replaceAll('.', '0'), 0]];
      write(
        'state',
        JSON.stringify({
          format: 1,
          method: 'neighbour',
          seed: '1',
          legs: 3,
          best: queue[0][0],
          queue,
          seen: [],
        }),
      );
      assert.equal(run('hunt --clues 30 --checkpoint state').stdout, `${EASY}\n`);
      write('notes', 'mine');
      assert.deepEqual([run('hunt --checkpoint notes').status, read('notes')], [2, 'mine']);
    });
  });
});
