/** The scenarios that run inside an extension host, listed here so that mocha can report each. */
export const SCENARIOS = {
  diagnostics: 'marks a clash as it is typed, and clears it on undo',
  workers: 'gets verdicts from its workers, at several sizes',
  fix: 'resolves and applies a quick fix',
  hover: 'hovers, and hides the solution on request',
  navigation: 'gives lenses, an outline, folding and completion',
  format: 'formats a document with CRLF line ends',
  settings: 'grades again when a setting changes',
  export: 'exports a set, and writes nothing unless told to leave out an ambiguous puzzle',
  generate: 'generates into the file, and into a new one where its keys would not suit',
  rework: 'finishes, regenerates, refills and reduces the puzzle at the cursor',
  studies: 'counts queens, solves an integer program and proves the star',
  publish: 'imports a link, and exports a book, pictures and a link',
  close: 'drops its diagnostics when the language changes',
};
