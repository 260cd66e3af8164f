import { existsSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.GRIDWRIGHT_DATA ?? '../shared/data';

export function dataPath(...parts) {
  return join(folder, ...parts);
}

/** The public puzzle sets are not part of the project. Without them, these tests show as pending. */
export function describeWithData(title, body) {
  if (existsSync(dataPath('solver'))) return describe(title, body);
  return describe(title, () => it(`NOT RUN: no puzzle sets in ${folder}; set GRIDWRIGHT_DATA`));
}
