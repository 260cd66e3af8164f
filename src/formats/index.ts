import { opensudoku, sdk, sdm, ss } from './classic';
import { csv } from './csv';
import type { ExportFormat } from './format';
import { fpuzzles, fpuzzlesLink, sudokupad } from './fpuzzles';
import { json } from './json';
import { lines } from './lines';
import { puzzlink } from './puzzlink';
import { sudoku } from './sudoku';

const drawn = (extension: string): ExportFormat => ({ extension, isDrawn: true, entry: () => '' });

const FORMATS = {
  sudoku,
  lines,
  csv,
  json,
  sdm,
  sdk,
  ss,
  opensudoku,
  fpuzzles,
  'fpuzzles-link': fpuzzlesLink,
  sudokupad,
  puzzlink,
  svg: drawn('svg'),
  png: drawn('png'),
  pdf: { ...drawn('pdf'), isRated: true },
};

export type ExportFormatName = keyof typeof FORMATS;

export const EXPORT_FORMATS: Readonly<Record<ExportFormatName, ExportFormat>> = FORMATS;
