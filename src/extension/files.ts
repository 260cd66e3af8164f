import * as vscode from 'vscode';

export function nameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Through temporary files, so that a failure leaves any earlier ones as they were. */
export async function writeAll(
  files: readonly (readonly [vscode.Uri, string | Uint8Array])[],
): Promise<void> {
  const { fs } = vscode.workspace;
  const suffix = `.${crypto.randomUUID()}.tmp`;
  const temporaryOf = (target: vscode.Uri): vscode.Uri =>
    target.with({ path: target.path + suffix });
  try {
    for (const [target, data] of files) {
      await fs.writeFile(
        temporaryOf(target),
        typeof data === 'string' ? new TextEncoder().encode(data) : data,
      );
      // Overwriting by a rename would delete a folder with all that is in it.
      const existing = await fs.stat(target).then(undefined, () => undefined);
      if (existing && existing.type & vscode.FileType.Directory)
        throw vscode.FileSystemError.FileIsADirectory(target);
    }
    for (const [target] of files) await fs.rename(temporaryOf(target), target, { overwrite: true });
  } catch (error) {
    for (const [target] of files)
      await fs.delete(temporaryOf(target)).then(undefined, () => undefined);
    throw error;
  }
}
