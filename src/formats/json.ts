import type { ExportFormat } from './format';

export const json: ExportFormat = {
  extension: 'json',
  isRated: true,
  head: () => '[',
  separator: ',',
  tail: '\n]\n',
  entry: ({ record }) => `\n${JSON.stringify(record)}`,
};
