import { closest } from 'fastest-levenshtein';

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

/** Keys that each add one rule to a puzzle. */
export const RULE_KEYS = [
  'cage',
  'house',
  'thermo',
  'arrow',
  'white',
  'black',
  'x',
  'v',
  'greater',
  'odd',
  'even',
  'whisper',
  'renban',
  'palindrome',
  'between',
  'region-sum',
  'quad',
  'sandwich',
  'little-killer',
] as const;

/** The values of `rules:`. */
export const BOARD_RULES = [
  'diagonal',
  'diagonal-down',
  'diagonal-up',
  'windoku',
  'disjoint-groups',
  'anti-knight',
  'anti-king',
  'non-consecutive',
  'all-kropki',
  'all-xv',
  'no-touch',
] as const;

export const KEYS: readonly string[] = [...FREE_TEXT_KEYS, ...SETTING_KEYS, ...RULE_KEYS];

export function isOneOf<Name extends string>(names: readonly Name[], text: string): text is Name {
  return (names as readonly string[]).includes(text);
}

export function mayRepeat(key: string): boolean {
  return key === 'rules' || key === 'expect' || key === 'note' || isOneOf(RULE_KEYS, key);
}

export function belongsToOnePuzzle(key: string): boolean {
  return key === 'solution' || isOneOf(RULE_KEYS, key);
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
