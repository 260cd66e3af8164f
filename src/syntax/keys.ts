import { closest } from 'fastest-levenshtein';
import { RULE_MODULES } from '../rules';

export const FREE_TEXT_KEYS = ['puzzle', 'title', 'author', 'note'] as const;

export const SETTING_KEYS = [
  'kind',
  'size',
  'box',
  'digits',
  'regions',
  'rules',
  'solution',
  'expect',
] as const;

const namesOf = (areLines: boolean): string[] =>
  RULE_MODULES.filter(({ line }) => Boolean(line) === areLines).map(({ name }) => name);

/** Keys that each add one rule to a puzzle. */
export const RULE_KEYS: readonly string[] = namesOf(true);

/** The values of `rules:`. */
export const BOARD_RULES: readonly string[] = namesOf(false);

export const KEYS: readonly string[] = [...FREE_TEXT_KEYS, ...SETTING_KEYS, ...RULE_KEYS];

export function isOneOf<Name extends string>(names: readonly Name[], text: string): text is Name {
  return (names as readonly string[]).includes(text);
}

export function mayRepeat(key: string): boolean {
  return key === 'rules' || key === 'expect' || key === 'note' || RULE_KEYS.includes(key);
}

export function belongsToOnePuzzle(key: string): boolean {
  return key === 'solution' || RULE_KEYS.includes(key);
}

/** Whether a puzzle's solutions could depend on the key. An unknown key might be any other. */
export function affectsVerdict(key: string): boolean {
  return !isOneOf(FREE_TEXT_KEYS, key) && key !== 'solution' && key !== 'expect';
}

export function nearest(word: string, known: readonly string[]): string {
  // One-letter names are close to every short word, and seldom what was meant.
  const worthSuggesting = known.filter((name) => name.length > 1 || word.length === 1);
  return closest(word.slice(0, 40), worthSuggesting);
}
