import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { CATALOGUES, type Catalogue, type Language } from '../messages';
import { Arguments } from './arguments';
import { Run, type CommonFlags } from './run';

/** A command with the options that all have. It leaves its status in `process.exitCode`. */
export function addCommand<Flags>(
  program: Command,
  name: keyof Catalogue['cli']['help'],
  language: Language,
  work: (run: Run, flags: Flags, files: string[]) => Promise<void>,
): Command {
  const { cli } = CATALOGUES[language];
  const command = program.command(name);
  return command
    .description(cli.help[name])
    .option('-o, --output <path>', cli.help.output)
    .option('--jobs <n>', cli.help.jobs, new Arguments(cli).wholeNumber(1), availableParallelism())
    .action(async () => {
      const flags = command.opts<Flags & CommonFlags>();
      const run = new Run(flags, language);
      process.exitCode = await run.perform(() => work(run, flags, command.args));
    });
}
