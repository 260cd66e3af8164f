import { CATALOGUES, type Language } from '../messages';
import type { Worded } from '../model/message';
import { squareCellName, type Rule } from '../model/problem';
import { moduleOf } from '.';
import { RuleReader } from './reader';
import type { RuleModule } from './rule';

/** What a rule says, as a clause. */
export function claimOf(rule: Rule, alphabet: string): Worded {
  const size = { rows: alphabet.length, columns: alphabet.length };
  const cells = rule.cells.map((cell) => squareCellName({ size }, cell));
  const claim = (language: Language): string =>
    moduleOf(rule).claim[language]({
      cells,
      values: rule.values,
      first: cells[0],
      last: cells[cells.length - 1],
      list: CATALOGUES[language].terms.list,
      symbol: (digit) => alphabet[digit - 1],
    });
  return { en: claim('en'), ja: claim('ja') };
}

/** A rule's meaning; for a rule line, that of its example. */
export function helpFor({ name, line }: RuleModule, language: Language): string {
  const alphabet = '123456789';
  const example = line?.read(new RuleReader(line.example, alphabet, '')) ?? {
    cells: [],
    values: [],
  };
  const claim = claimOf({ name, ...example }, alphabet)[language];
  const { editor, terms } = CATALOGUES[language];
  return line ? editor.ruleExample(`${name}: ${line.example}`, claim) : terms.sentence(claim);
}
