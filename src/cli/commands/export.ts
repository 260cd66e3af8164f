import { EXPORT_FORMATS, type ExportFormatName } from '../../formats';
import { ExportJoiner } from '../../formats/format';
import { deferredStandardOutput, type Output } from '../output';
import type { Run } from '../run';

export interface ExportFlags {
  readonly to: ExportFormatName;
  readonly skipNonUnique?: boolean;
}

export function exportSet(
  run: Run,
  files: readonly string[],
  { to, skipNonUnique = false }: ExportFlags,
): Promise<void> {
  const { cli } = run.words;
  const write = async (output: Output): Promise<boolean> => {
    const joiner = new ExportJoiner(EXPORT_FORMATS[to]);
    const command = { name: 'export', format: to } as const;
    await run.reportEach(files, command, ({ text }) => output.write(joiner.add(text)));
    await output.write(joiner.end());

    if (run.shortfalls === 0) return true;
    run.tell((skipNonUnique ? cli.exportSkipped : cli.exportBlocked)(run.shortfalls));
    if (skipNonUnique) run.shortfalls = 0;
    return skipNonUnique;
  };
  // When nothing can stop the export, it need not be held back.
  return run.withOutput(
    files,
    write,
    skipNonUnique ? undefined : () => deferredStandardOutput(run.words),
  );
}
