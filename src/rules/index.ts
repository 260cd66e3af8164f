import type { Rule } from '../model/problem';
import { arrow } from './modules/arrow';
import { between } from './modules/between';
import { cage } from './modules/cage';
import { antiKing, antiKnight } from './modules/chess';
import { diagonal, diagonalDown, diagonalUp } from './modules/diagonal';
import { disjointGroups } from './modules/disjoint-groups';
import { house } from './modules/house';
import { allKropki, black, nonConsecutive, white } from './modules/kropki';
import { littleKiller } from './modules/little-killer';
import { noTouch } from './modules/no-touch';
import { greater, thermo } from './modules/order';
import { palindrome } from './modules/palindrome';
import { even, odd } from './modules/parity';
import { quad } from './modules/quad';
import { regionSum } from './modules/region-sum';
import { renban } from './modules/renban';
import { sandwich } from './modules/sandwich';
import { whisper } from './modules/whisper';
import { windoku } from './modules/windoku';
import { allXv, v, x } from './modules/xv';
import type { RuleModule } from './rule';

export const RULE_MODULES: readonly RuleModule[] = [
  cage,
  house,
  thermo,
  arrow,
  white,
  black,
  x,
  v,
  greater,
  odd,
  even,
  whisper,
  renban,
  palindrome,
  between,
  regionSum,
  quad,
  sandwich,
  littleKiller,
  diagonal,
  diagonalDown,
  diagonalUp,
  windoku,
  disjointGroups,
  antiKnight,
  antiKing,
  nonConsecutive,
  allKropki,
  allXv,
  noTouch,
];

const BY_NAME = new Map(RULE_MODULES.map((module) => [module.name, module]));

export function moduleNamed(name: string): RuleModule | undefined {
  return BY_NAME.get(name);
}

export function moduleOf({ name }: Rule): RuleModule {
  const module = BY_NAME.get(name);
  if (!module) throw new Error(`No rule is registered as "${name}"`);
  return module;
}
