import { csv } from './csv';
import { json } from './json';
import { lines } from './lines';

export const EXPORT_FORMATS = { csv, json, lines };
export type ExportFormatName = keyof typeof EXPORT_FORMATS;
