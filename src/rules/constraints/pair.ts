import { digitOf, lowestOf, maskOf } from '../../model/masks';
import type { Constraint } from './domains';

/** Whether two cells may hold these digits. Tables are kept by it, so it should be a constant. */
export type Relation = (first: number, second: number, size: number) => boolean;

/** For a set of digits in one cell, those that the other may hold: an entry for each nine bits. */
export type Supports = Int32Array;

const CHUNK_BITS = 9;
const CHUNK = 1 << CHUNK_BITS;

export function supported(table: Supports, mask: number): number {
  if (mask < CHUNK) return table[mask];
  const [middle, high] = [(mask >> CHUNK_BITS) & (CHUNK - 1), mask >> (2 * CHUNK_BITS)];
  return table[mask & (CHUNK - 1)] | table[CHUNK + middle] | table[2 * CHUNK + high];
}

const tables = new WeakMap<Relation, Map<number, readonly [Supports, Supports]>>();

/** From the first cell to the second, and back. */
export function supportsOf(
  relation: Relation,
  size: number,
  arePeers: boolean,
): readonly [Supports, Supports] {
  const known = tables.get(relation) ?? new Map<number, readonly [Supports, Supports]>();
  const key = arePeers ? -size : size;
  const allows = (a: number, b: number): boolean => !(arePeers && a === b) && relation(a, b, size);
  const both = known.get(key) ?? [tabulate(size, allows), tabulate(size, (a, b) => allows(b, a))];
  tables.set(relation, known.set(key, both));
  return both;
}

function tabulate(size: number, allows: (own: number, other: number) => boolean): Supports {
  const table = new Int32Array(3 * CHUNK);
  for (let at = 1; at < Math.ceil(size / CHUNK_BITS) * CHUNK; at++) {
    const bits = at % CHUNK;
    if (bits === 0) continue;
    const lowest = lowestOf(bits);
    if (bits !== lowest) {
      table[at] = table[at - lowest] | table[at - bits + lowest];
      continue;
    }
    const own = digitOf(bits) + CHUNK_BITS * Math.floor(at / CHUNK);
    for (let other = 1; other <= size; other++) if (allows(own, other)) table[at] |= maskOf(other);
  }
  return table;
}

export function pairConstraint(
  cells: readonly [number, number],
  [forward, back]: readonly [Supports, Supports],
): Constraint {
  const [first, second] = cells;
  return {
    cells,
    narrow: (domains) =>
      domains.remove(second, ~supported(forward, domains.masks[first])) &&
      domains.remove(first, ~supported(back, domains.masks[second])),
  };
}
