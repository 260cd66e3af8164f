import { FRAME, Frame, SOLVED, Slot, VECTOR } from './frame';

/**
 * Splits a stalled frame in two. The frame above it gets one digit in a chosen cell; the frame
 * itself loses that candidate, and is searched when the one above is exhausted.
 */
export function branch(frame: usize): void {
  let once = i32x4.splat(0);
  let twice = once;
  let thrice = once;
  for (let at: usize = 0; at < SOLVED; at += VECTOR) {
    const cells = v128.load(frame + at);
    v128.store(frame + at, cells, FRAME);
    thrice = v128.or(thrice, v128.and(twice, cells));
    twice = v128.or(twice, v128.and(once, cells));
    once = v128.or(once, cells);
  }
  const pairs = v128.andnot(twice, thrice);
  const hasPair = v128.any_true(pairs);
  const cell = Slot.cell(busiestSlot(hasPair ? pairs : twice, twice));

  let digits: u32 = 0;
  for (let digit: u32 = 0; digit < 9; digit++) {
    const holds = v128.any_true(v128.and(v128.load(frame + usize(digit) * VECTOR), cell));
    digits |= u32(holds) << digit;
  }
  Frame.remove(frame, ctz(digits), cell);
  for (digits &= digits - 1; digits != 0; digits &= digits - 1) {
    Frame.remove(frame + FRAME, ctz(digits), cell);
  }

  const solved = v128.or(v128.load(frame, SOLVED), cell);
  v128.store(frame + FRAME, solved, SOLVED);
  if (hasPair) v128.store(frame, solved, SOLVED);
}

/** The slot among `choices` that sees the most unsolved cells. */
function busiestSlot(choices: v128, unsolved: v128): u32 {
  let best: u32 = 0;
  for (let rest = i64x2.extract_lane(choices, 0); rest != 0; rest &= rest - 1) {
    best = max(best, inline.always(rank(u32(ctz(rest)), unsolved)));
  }
  for (let rest = i32x4.extract_lane(choices, 2); rest != 0; rest &= rest - 1) {
    best = max(best, inline.always(rank(64 + u32(ctz(rest)), unsolved)));
  }
  return best & 127;
}

/** The count of unsolved peers, with the slot in the low seven bits. */
function rank(slot: u32, unsolved: v128): u32 {
  const peers = v128.and(Slot.peers(slot), unsolved);
  const count = u32(popcnt(i64x2.extract_lane(peers, 0))) + popcnt(i32x4.extract_lane(peers, 2));
  return (count << 7) | slot;
}
