import { parseArgs } from 'node:util';
import { CommanderError } from 'commander';
import { languageOf, type Language } from '../messages';
import { Exit, plainCause } from './failure';
import { interrupt } from './interrupt';
import { removeTemporaryFiles } from './output';
import { createProgram } from './program';

/** The help is worded before the arguments are parsed in earnest. */
function chooseLanguage(): Language {
  const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = [lang, LC_ALL, LC_MESSAGES, LANG].find(Boolean);
  return languageOf(String(locale ?? Intl.DateTimeFormat().resolvedOptions().locale));
}

function fail(error: unknown): never {
  process.stderr.write(`gridwright: ${plainCause(error)}\n`);
  process.exit(Exit.unusable);
}

process.on('exit', removeTemporaryFiles);
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => interrupt(signal));
}
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) =>
    error.code === 'EPIPE' ? process.exit(Exit.fine) : fail(error),
  );
}

createProgram(chooseLanguage())
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof CommanderError)) fail(error);
    process.exitCode = error.exitCode === 0 ? Exit.fine : Exit.unusable;
  });
