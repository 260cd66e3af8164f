import { CATALOGUES, type Language } from '../messages';
import type { Instruction } from '../model/book';
import type { Message, Worded } from '../model/message';
import { squareCellName, type Problem, type Rule } from '../model/problem';
import { moduleOf } from '.';
import { RuleReader, Unreadable } from './reader';
import type { NamedRule, RuleModule } from './rule';

function named(rule: Rule, alphabet: string, language: Language): NamedRule {
  const size = { rows: alphabet.length, columns: alphabet.length };
  const cells = rule.cells.map((cell) => squareCellName({ size }, cell));
  return {
    cells,
    values: rule.values,
    first: cells[0],
    last: cells[cells.length - 1],
    list: CATALOGUES[language].terms.list,
    symbol: (digit) => alphabet[digit - 1],
  };
}

/** What a rule says, as a clause. */
export function claimOf(rule: Rule, alphabet: string): Worded {
  const claim = (language: Language): string =>
    moduleOf(rule).claim[language](named(rule, alphabet, language));
  return { en: claim('en'), ja: claim('ja') };
}

/** What follows the key of a rule line. */
export function valueOf(rule: Rule, alphabet: string): string {
  const { line } = moduleOf(rule);
  const words = named(
    line?.isUnordered ? { ...rule, cells: rule.cells.toSorted((a, b) => a - b) } : rule,
    alphabet,
    'en',
  );
  return (line?.write?.(words) ?? [...words.values, ...words.cells]).join(' ');
}

/** The rule that a line with this value makes, or why it makes none. */
export function readRule(name: string, value: string, alphabet: string): Rule | Message {
  const syntax = moduleOf({ name, cells: [], values: [] }).line;
  const reader = new RuleReader(value, alphabet, `${name}: ${syntax?.example}`);
  try {
    const read = syntax?.read(reader) ?? { cells: [], values: [] };
    reader.end();
    return { name, ...read };
  } catch (error) {
    if (error instanceof Unreadable) return reader.remarks[reader.remarks.length - 1].message;
    throw error;
  }
}

/** The rules as a solver is told them, each once, with its name. `inPrint` is without colour. */
export function instructionsOf(
  problem: Problem,
  alphabet: string,
  language: Language,
  inPrint: boolean,
): Instruction[] {
  const { instructions, terms } = CATALOGUES[language];
  const { kind, size, regions, rules = [] } = problem;
  const own = rules.map((rule): Instruction => {
    const [name, text] = instructions.rules[rule.name];
    return {
      name,
      rule: rule.name,
      text: text?.({ size: size.rows, inPrint }) ?? terms.sentence(claimOf(rule, '')[language]),
    };
  });
  const basics = instructions.kinds[kind]({
    first: alphabet[0],
    last: alphabet[alphabet.length - 1],
    hasRegions: regions !== undefined,
    hasBoxes: problem.box.rows > 1 && problem.box.columns > 1,
    mayShareDiagonals: rules.length > 0,
  });
  return [...new Map([basics, ...own].map((one) => [one.text, one])).values()];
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
