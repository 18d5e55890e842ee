/*
 * The two loops that take most of a search's time. Each handles four numbers in a turn, because V8 does not unroll
 * them, and a turn's own checks cost about as much as one number.
 */
import { IMPACT_MASK, MARK_BITS } from "./layout.js";

/** Adds each posting's impact, times `scale`, to its document's sum. */
export function addEvidence(sums: Int32Array, postings: Uint32Array, scale: number): void {
  // A bundle turns constants into variables, which would be read anew for every posting.
  const bits = MARK_BITS | 0;
  const mask = IMPACT_MASK | 0;
  const end = postings.length;
  let i = 0;
  for (; i + 3 < end; i += 4) {
    const a = postings[i] ?? 0;
    const b = postings[i + 1] ?? 0;
    const c = postings[i + 2] ?? 0;
    const d = postings[i + 3] ?? 0;
    sums[a >>> bits] = (sums[a >>> bits] ?? 0) + scale * (a & mask);
    sums[b >>> bits] = (sums[b >>> bits] ?? 0) + scale * (b & mask);
    sums[c >>> bits] = (sums[c >>> bits] ?? 0) + scale * (c & mask);
    sums[d >>> bits] = (sums[d >>> bits] ?? 0) + scale * (d & mask);
  }
  for (; i < end; i++) {
    const a = postings[i] ?? 0;
    sums[a >>> bits] = (sums[a >>> bits] ?? 0) + scale * (a & mask);
  }
}

/** The indexes of the `count` largest positive sums and of their ties, without sorting them all. */
export function largest(sums: Int32Array, count: number): number[] {
  let best: number[] = [];
  let floor = 1;
  let room = 2 * count;
  for (let at = nextAtLeast(sums, 0, floor); at < sums.length; at = nextAtLeast(sums, at + 1, floor)) {
    if (best.push(at) < room) continue;
    floor = nthLargest(sums, best, count);
    best = atLeast(sums, best, floor);
    room = 2 * best.length;
  }
  return best.length > count ? atLeast(sums, best, nthLargest(sums, best, count)) : best;
}

/** The first index from `from` on whose sum reaches `floor`, or the number of sums. */
function nextAtLeast(sums: Int32Array, from: number, floor: number): number {
  const end = sums.length;
  let i = from;
  while (i + 3 < end && Math.max(sums[i] ?? 0, sums[i + 1] ?? 0, sums[i + 2] ?? 0, sums[i + 3] ?? 0) < floor) i += 4;
  while (i < end && (sums[i] ?? 0) < floor) i++;
  return i;
}

function nthLargest(sums: Int32Array, indexes: number[], nth: number): number {
  return new Int32Array(indexes.map((index) => sums[index] ?? 0)).sort()[indexes.length - nth] ?? 0;
}

function atLeast(sums: Int32Array, indexes: number[], floor: number): number[] {
  return indexes.filter((index) => (sums[index] ?? 0) >= floor);
}
