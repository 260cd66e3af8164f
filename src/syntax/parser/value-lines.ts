import type { Block } from '../scanner/block';

/** The lines of the grid that stands under the key at `keyLine`. */
export function valueLines({ roles }: Block, keyLine: number): number[] {
  const lines: number[] = [];
  for (let line = keyLine + 1; line < roles.length; line++) {
    if (roles[line] === 'value') lines.push(line);
    else if (!['blank', 'comment', 'border'].includes(roles[line])) break;
  }
  return lines;
}
