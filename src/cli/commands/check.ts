import { RepeatFinder } from '../../service';
import { isSameFile } from '../output';
import type { Run } from '../run';

export interface CheckFlags {
  readonly json?: boolean;
  readonly against?: readonly string[];
}

/** A repeat fails the check only when repeats were asked about. */
export function check(
  run: Run,
  files: readonly string[],
  { json = false, against = [] }: CheckFlags,
): Promise<void> {
  const repeats = new RepeatFinder(run.language, against.length > 0 ? 'warning' : 'information');
  return run.withOutput([...files, ...against], async (output) => {
    for (const catalogue of against) {
      const isChecked = await Promise.all(files.map((file) => isSameFile(file, catalogue)));
      if (!isChecked.includes(true))
        await run.reportEach([catalogue], { name: 'forms' }, ({ entries }) =>
          entries.forEach((entry) => repeats.meet(entry, catalogue)),
        );
    }
    await run.reportEach(files, { name: 'check', json }, async (result, file) => {
      const annotated = repeats.annotate(result, file, json);
      if (against.length > 0) run.shortfalls += annotated.repeats;
      if (annotated.text !== '') await output.write(annotated.text);
    });
    return true;
  });
}
