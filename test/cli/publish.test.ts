// Books are read back with poppler.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { inFreshFolder } from '../support/cli';
import { EASY, EASY_SOLUTION, NORMAL, STAR, TWO_SOLUTIONS, rowsOf } from '../support/puzzles';

const examples = (name) =>
  fs
    .readFileSync(`examples/${name}.sudoku`, 'utf8')
    .replace(/^[^]*?(?=^puzzle:)/m, '')
    .replace(/^puzzle: Eight[^]*?\n\n/m, '');

describe('publishing', () => {
  const { run, read, write, folder } = inFreshFolder();
  const files = (path = '') => fs.readdirSync(join(folder(), path)).sort();

  describe('a book', () => {
    before(function () {
      if (spawnSync('pdftotext', ['-v']).error) this.skip();
    });
    const poppler = (tool, ...args) =>
      execFileSync(tool, args, { cwd: folder(), encoding: 'latin1', maxBuffer: Infinity });
    const pagesOf = (name = 'a.pdf') =>
      Buffer.from(poppler('pdftotext', '-raw', name, '-'), 'latin1')
        .toString()
        .split('\f')
        .slice(0, -1);
    const build = (text, flags = '') => (
      write('a.sudoku', text),
      run(`export a.sudoku --to pdf -o a.pdf ${flags}`)
    );
    const graded = (count) =>
      ['hard', 'easy', 'normal']
        .map((grade) => run(`generate --count ${count} --seed 1 --grade ${grade}`).stdout)
        .join('');

    it('has its sections, its size and its font, and answer N belongs to puzzle N', () => {
      assert.equal(
        build(
          `title: Winter\npaper: A4\nper-page: 2\nanswers-per-page: 4\n\n${graded(4)}`,
          '--paper 6x9in',
        ).status,
        0,
      );
      assert.match(
        poppler('pdfinfo', 'a.pdf'),
        /Title:\s+Winter\n[^]*Pages:\s+12\n[^]*Page size:\s+432 x 648 pts/,
      );
      assert.match(poppler('pdffonts', 'a.pdf'), /-\n\S+IBMPlexSansJP .* yes yes yes .*\n$/);
      assert.doesNotMatch(poppler('pdfimages', '-list', 'a.pdf'), /image/);
      assert.match(
        poppler('pdftohtml', '-xml', '-stdout', 'a.pdf'),
        /<item page="4">Easy<\/item>[^]*<item page="9">No\. 12<\/item>[^]*<item page="10">Answers/,
      );

      const pages = pagesOf();
      assert.deepEqual(
        [3, 5, 7, 9].map((page) => /^(Easy|Normal|Hard|Answers)/.exec(pages[page])[1]),
        ['Easy', 'Normal', 'Hard', 'Answers'],
      );
      const records = run('rate a.sudoku --json').stdout.trim().split('\n').map(JSON.parse);
      const digits = (text) => text.replace(/\D/g, '');
      [...records.slice(4), ...records.slice(0, 4)].forEach(({ givens, solution }, index) => {
        const [number, puzzlePage, answerPage] = [
          index + 1,
          4 + Math.floor(index / 2),
          10 + Math.floor(index / 4),
        ];
        const puzzle = new RegExp(
          `^((?:[\\d ]+\\n)+)No\\. ${number} [^]*?Answer: page (\\d+)`,
          'm',
        ).exec(pages[puzzlePage - 1]);
        assert.ok(digits(puzzle[1]).endsWith(digits(givens)));
        const answer = new RegExp(`No\\. ${number} Puzzle: page (\\d+)([\\d\\s]+)`).exec(
          pages[answerPage - 1],
        );
        assert.deepEqual(
          [puzzle[2], answer[1], digits(answer[2])],
          [String(answerPage), String(puzzlePage), solution],
        );
      });
    });

    it('has the same bytes each time, and replacing a puzzle changes only its two pages', () => {
      const puzzles = graded(4).split(/(?=puzzle:)/);
      build(`paper: A5\n${puzzles.join('')}`);
      const [bytes, before] = [read('a.pdf', 'latin1'), pagesOf()];
      run('export a.sudoku --to pdf -o a.pdf --jobs 1', '', {
        LC_ALL: 'ja_JP.UTF-8',
        TZ: 'Asia/Tokyo',
      });
      assert.ok(read('a.pdf', 'latin1') === bytes);
      build(`paper: A5\n${puzzles.with(9, `puzzle:\nsection: normal\n${EASY}\n\n`).join('')}`);
      assert.deepEqual(
        pagesOf().flatMap((page, index) => (page === before[index] ? [] : index + 1)),
        [6, 10],
      );
    });

    it('draws every rule and kind in black and grey, with the gutter at the spine', () => {
      assert.equal(
        build(
          `margin: 10mm\ngutter: 20mm\npaper: 160x200mm\n\n${examples('variants')}\n${examples('kinds')}`,
        ).status,
        0,
      );
      assert.match(pagesOf().join(''), /Star Sudoku[^]*Killer cages[^]*Anti-knight/);
      for (const [page, blankSide] of [
        [9, 'left'],
        [10, 'right'],
      ]) {
        const [, width, pixels] = /^P6\s(\d+) \d+\s255\s([^]*)$/.exec(
          poppler('pdftoppm', '-r', '25.4', '-f', page, '-l', page, 'a.pdf'),
        );
        const inked = [];
        for (let at = 0; at < pixels.length; at += 3) {
          assert.ok(pixels[at] === pixels[at + 1] && pixels[at] === pixels[at + 2]);
          if (pixels[at] !== '\xff') inked.push((at / 3) % width);
        }
        const [left, right] = [Math.min(...inked), width - 1 - Math.max(...inked)].map((gap) =>
          Math.round(gap / 10),
        );
        assert.deepEqual([left, right], blankSide === 'left' ? [3, 1] : [1, 3]);
      }
    });

    it('is in Japanese under a Japanese title, with the names that its publisher gives', () => {
      const puzzles = `puzzle: ★①\n${EASY}\npuzzle:\n${NORMAL}\npuzzle:\nkind: star\n${STAR}`;
      build(
        `title: 冬の問題集\npaper: B5\nsection: 初級 = moves 0..300\nsection: 上級\n\n${puzzles}`,
      );
      const text = pagesOf().join('');
      assert.match(text, /星型ナンプレ[^]*初級[^]*★①[^]*上級[^]*解答/);
      assert.doesNotMatch(text, /数独|Sudoku/);
      assert.match(poppler('pdfinfo', 'a.pdf'), /515\.9\d* x 728\.5/);
      build(`title: 冬\npuzzle-name: 数字パズル\n\n${puzzles}`);
      assert.doesNotMatch(pagesOf().join(''), /ナンプレ/);
    });

    it('keeps titles as text', () => {
      const titles = ['=1+1', '<script>', 'a,"b"', '(\\) Tj'];
      build(`${titles.map((title) => `puzzle: ${title}\n${EASY}\n`).join('')}`, '--per-page 1');
      for (const title of titles) assert.ok(pagesOf().join('').includes(title), title);
    });

    for (const [name, text, flags, reason] of [
      [
        'a puzzle that is not unique',
        `puzzle: A\n${EASY}\npuzzle: B\n${TWO_SOLUTIONS}`,
        '--unproved',
        /^a\.sudoku:3:1: error .*"B" is not proved unique/,
      ],
      [
        'a character that the font lacks',
        `puzzle: A\n${EASY}\npuzzle: 한 😀\n${NORMAL}`,
        '',
        /^a\.sudoku:3:1: error .*U\+D55C.*U\+1F600/,
      ],
      [
        'a puzzle that no section takes',
        `section: Tough = se 5..9\npuzzle:\n${EASY}`,
        '',
        /^a\.sudoku:2:1: error .*No "section:"/,
      ],
      ['a page without room', EASY, '--paper B6 --margin 50mm', /no room/],
      ['a mistyped key', `paper: A9\npuzzle:\n${EASY}`, '', /a\.sudoku:1:8: error .*paper: A5/],
    ]) {
      it(`is blocked by ${name}, and the earlier one stays`, () => {
        write('a.pdf', 'earlier');
        const { status, stderr } = build(text, flags);
        assert.match(stderr, reason);
        assert.deepEqual([status, read('a.pdf'), files()], [1, 'earlier', ['a.pdf', 'a.sudoku']]);
      });
    }
  });

  it('puts ink in a PNG where the givens are', () => {
    run('export - --to png --width 910px -o a.png', EASY);
    const [puzzle, answer] = ['a.png', 'a-answer.png'].map((name) =>
      PNG.sync.read(read(name, null)),
    );
    const hasInk = ({ data, width }, column) =>
      [...Array(3600).keys()].some(
        (at) =>
          data[4 * ((25 + Math.floor(at / 60)) * width + 25 + 100 * column + (at % 60))] === 0,
      );
    assert.deepEqual([puzzle.width, puzzle.height], [910, 910]);
    assert.deepEqual(
      [0, 1, 2, 3, 4].map((column) => hasInk(puzzle, column)),
      [true, true, false, false, true],
    );
    assert.ok(hasInk(answer, 2));
  });

  it('draws a dated picture of each puzzle and answer, at a width', () => {
    const { status } = run(
      'export - --to svg --width 80mm --first-day 2027-02-28 -o column',
      `puzzle: <script>\n${EASY}\npuzzle:\n${NORMAL}`,
    );
    assert.deepEqual(
      [status, files('column')],
      [0, ['2027-02-28-answer.svg', '2027-02-28.svg', '2027-03-01-answer.svg', '2027-03-01.svg']],
    );
    const shown = (name) =>
      read(`column/${name}.svg`)
        .match(/\d(?=<\/text>)/g)
        .join('');
    assert.deepEqual(
      [shown('2027-02-28'), shown('2027-02-28-answer')],
      [EASY.replaceAll('.', ''), EASY_SOLUTION],
    );
    assert.match(
      read('column/2027-02-28.svg'),
      /width="80mm" height="80mm"[^]*<title>&#60;script&#62;</,
    );
    assert.equal(run('export - --to svg', `${EASY}\n${NORMAL}`).status, 2);
  });

  it('finds a disguised repeat in a file, and fails on one from the back catalogue', () => {
    const disguised = rowsOf(EASY.replace(/\d/g, (digit) => 10 - digit))
      .reverse()
      .join('');
    write('old.sdm', `${NORMAL}\n${EASY}\n`.replaceAll('.', '0'));
    const said = ({ status, stdout }) => [
      status,
      stdout.replace(/ This is the puzzle at| again.*/g, ''),
    ];
    assert.deepEqual(said(run('check -', `${EASY}\n${disguised}`)), [
      0,
      '-:2:1: information repeated-puzzle line 1\n',
    ]);
    assert.deepEqual(said(run('check - --against old.sdm', disguised)), [
      1,
      '-:1:1: warning repeated-puzzle old.sdm:2\n',
    ]);
    assert.equal(
      JSON.parse(run('check - --against old.sdm --json', disguised).stdout).findings[0].code,
      'repeated-puzzle',
    );
    assert.equal(
      run('export - old.sdm --to lines --dedupe', disguised).stdout,
      `${disguised}\n${NORMAL}\n`,
    );
  });

  it("gives each puzzle its own file's keys when it joins files", () => {
    write('a.sudoku', `title: Stars\nkind: star\n${STAR}\n${STAR}`);
    const joined = run('export a.sudoku - --to sudoku', EASY).stdout;
    assert.equal(run('count -', joined).stdout, '1\n1\n1\n');
  });

  it("never rewrites another tool's file", () => {
    const text = `[Puzzle]\n${rowsOf(EASY).join('\n')}`;
    write('a.sdk', text);
    assert.deepEqual(
      [run('fmt --write a.sdk').status, read('a.sdk'), files()],
      [2, text, ['a.sdk']],
    );
    assert.match(run('fmt a.sdk').stdout, /^puzzle:\n5 3 \. \| /);
  });
});
