// Opens the examples in VS Code with the extension loaded, or else shows them in the terminal.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import which from 'which';

const EDITORS = [
  'code',
  'code-insiders',
  'codium',
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
];

function openInEditor(): boolean {
  const editor = EDITORS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!editor) return false;
  const examples = resolve('examples');
  const args = [
    `--extensionDevelopmentPath=${resolve('.')}`,
    examples,
    join(examples, 'tour.sudoku'),
  ];
  // On Windows the launcher is a batch file, which only a shell can run.
  const { status } =
    process.platform === 'win32'
      ? spawnSync([editor, ...args].map((word) => `"${word}"`).join(' '), {
          shell: true,
          stdio: 'inherit',
        })
      : spawnSync(editor, args, { stdio: 'inherit' });
  return status === 0;
}

function showInTerminal(): void {
  const files = readdirSync('examples')
    .filter((name) => name.endsWith('.sudoku'))
    .map((name) => join('examples', name));
  for (const command of ['check', 'rate']) {
    console.log(`\n$ gridwright ${command} examples/*.sudoku`);
    // Status 1 is expected: the tour has faulty puzzles on purpose.
    const { status } = spawnSync(process.execPath, ['dist/cli.js', command, ...files], {
      stdio: 'inherit',
    });
    if (status !== 0 && status !== 1) process.exitCode = 1;
  }
  console.log(`
The problems above are on purpose: examples/tour.sudoku shows what Gridwright finds.
To see them as you type, install VS Code from https://code.visualstudio.com, put its
"code" command on your PATH, and run "npm start" again.`);
}

if (!openInEditor()) showInTerminal();
