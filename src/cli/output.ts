import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream, rmSync } from 'node:fs';
import { open, realpath, rename, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { Catalogue } from '../messages';
import { Failure, plainCause } from './failure';

export interface Output {
  write(data: string | Uint8Array): Promise<void>;
  /** Ends the writing, and lets go of the file, without delivering it yet. */
  seal?(): Promise<void>;
  /** Makes all that was written appear at its destination. */
  commit(): Promise<void>;
  /** Leaves the destination as it was, where that is still possible. Harmless after a commit. */
  discard(): Promise<void>;
}

export const standardOutput: Output = {
  async write(data) {
    if (!process.stdout.write(data)) await once(process.stdout, 'drain');
  },
  commit: () => Promise.resolve(),
  discard: () => Promise.resolve(),
};

const temporaryFiles = new Set<string>();

/** For every way out of the process, Ctrl-C included. */
export function removeTemporaryFiles(): void {
  for (const path of temporaryFiles) rmSync(path, { force: true });
}

/** Writes a file through a temporary one beside it, so that it is never seen half-written. */
export async function fileOutput(path: string, words: Catalogue): Promise<Output> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new Failure(words.cli.cannotWrite(path, words.cli.isFolder));
  if (existing && !existing.isFile()) {
    // A device or a pipe has to be written to: a rename would replace it.
    return stage(tmpdir(), path, words, (staged) => writeFile(path, createReadStream(staged)));
  }
  const target = existing ? await realpath(path) : path;
  return stage(dirname(target), path, words, (staged) => rename(staged, target), existing?.mode);
}

export async function writeAll(
  files: readonly (readonly [path: string, data: string | Uint8Array])[],
  words: Catalogue,
): Promise<void> {
  const outputs: Output[] = [];
  try {
    for (const [path, data] of files) {
      const output = await fileOutput(path, words);
      outputs.push(output);
      await output.write(data);
      await output.seal?.();
    }
    for (const output of outputs) await output.commit();
  } finally {
    for (const output of outputs) await output.discard();
  }
}

/** Holds everything back, on disk, until it is known that it should be printed at all. */
export function deferredStandardOutput(words: Catalogue): Promise<Output> {
  const print = async (staged: string): Promise<void> => {
    const stream: AsyncIterable<Buffer> = createReadStream(staged);
    for await (const bytes of stream) await standardOutput.write(bytes);
  };
  return stage(tmpdir(), 'stdout', words, print, 0o600);
}

async function stage(
  folder: string,
  name: string,
  { cli }: Catalogue,
  deliver: (staged: string) => Promise<void>,
  mode?: number,
): Promise<Output> {
  const staged = join(folder, `.${basename(name).slice(0, 40)}.${randomUUID()}.tmp`);
  const explained = <Result>(work: Promise<Result>): Promise<Result> =>
    work.catch((error: unknown) => {
      throw new Failure(cli.cannotWrite(name, plainCause(error)));
    });

  const handle: FileHandle = await explained(open(staged, 'wx', mode));
  temporaryFiles.add(staged);
  let sealing: Promise<void> | undefined;
  const flush = async (): Promise<void> => {
    if (mode !== undefined) await handle.chmod(mode);
    await handle.sync();
    await handle.close();
  };
  const seal = (): Promise<void> => (sealing ??= explained(flush()));
  return {
    write: (data) => explained(handle.appendFile(data)),
    seal,
    commit: () => seal().then(() => explained(deliver(staged))),
    async discard() {
      await handle.close();
      rmSync(staged, { force: true });
      temporaryFiles.delete(staged);
    },
  };
}

/** Whether two paths lead to one file. */
export async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all([first, second].map((path) => stat(path).catch(() => null)));
  return Boolean(a?.isFile() && a.dev === b?.dev && a.ino === b.ino);
}
