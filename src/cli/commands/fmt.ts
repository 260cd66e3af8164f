import { printable } from '../../formats/listings';
import { Failure } from '../failure';
import { STANDARD_INPUT, openInput } from '../input';
import { fileOutput, type Output } from '../output';
import type { Run } from '../run';

export interface FormatFlags {
  readonly check?: boolean;
  readonly write?: boolean;
}

const FMT = { name: 'fmt' } as const;

export async function fmt(run: Run, files: readonly string[], flags: FormatFlags): Promise<void> {
  if (flags.write) {
    if (files.includes(STANDARD_INPUT)) throw new Failure(run.words.cli.writeNeedsFile);
    for (const file of files) await run.attempt(() => rewrite(run, file));
    return;
  }
  await run.withOutput(flags.check ? files : [], async (output) => {
    if (!flags.check) await run.reportEach(files, FMT, ({ text }) => output.write(text));
    else for (const file of files) await run.attempt(() => listIfChanged(run, file, output));
    return true;
  });
}

async function listIfChanged(run: Run, file: string, output: Output): Promise<void> {
  let changes = 0;
  await run.report(
    { ...openInput(file, run.words), onImport: () => changes++ },
    FMT,
    ({ changed }) => {
      changes += Number(changed);
    },
  );
  if (changes === 0) return;
  run.shortfalls++;
  await output.write(`${printable(file)}\n`);
}

/** The file keeps its encoding, and is not touched if it is canonical already. */
async function rewrite(run: Run, file: string): Promise<void> {
  const { default: iconv } = await import('iconv-lite');
  const onImport = (): never => {
    throw new Failure(run.words.publishing.foreignRewrite(file));
  };
  const input = { ...openInput(file, run.words), onImport };
  const { decoder } = input;
  const output = await fileOutput(file, run.words);
  let batches = 0;
  let changes = 0;
  try {
    await run.report(input, FMT, ({ text, changed }) => {
      changes += Number(changed);
      const addBOM = batches++ === 0 && decoder.hasByteOrderMark;
      return output.write(iconv.encode(text, decoder.encoding, { addBOM }));
    });
    if (changes > 0) await output.commit();
  } finally {
    await output.discard();
  }
}
