import { diffArrays } from "diff";

/** The lines that take the place of those from `start` up to `end`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

// The search takes time in the square of this, and runs while someone types.
const MAX_CHANGED_LINES = 2000;

/** What turns one list of lines into another. Lists that have little in common give one hunk. */
export function hunksOf(before: string[], after: string[]): Hunk[] {
  const changes = diffArrays(before, after, { maxEditLength: MAX_CHANGED_LINES });
  if (!changes) return [spanOf(before, after)];
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { value, added, removed } of changes) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const hunk = hunks.at(-1)?.end === start ? hunks.pop() : undefined;
    hunks.push({ start: hunk?.start ?? start, end: at, lines: added ? value : (hunk?.lines ?? []) });
  }
  return hunks;
}

/** How many items two lists share at their start and at their end, where at most `longestEnd` count. */
export function sharedEnds(
  before: ArrayLike<string>,
  after: ArrayLike<string>,
  longestEnd: number = after.length,
): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (tail < Math.min(shorter, longestEnd) && before[before.length - tail - 1] === after[after.length - tail - 1])
    tail++;
  while (head < shorter - tail && before[head] === after[head]) head++;
  return { head, tail };
}

function spanOf(before: string[], after: string[]): Hunk {
  const { head, tail } = sharedEnds(before, after);
  return { start: head, end: before.length - tail, lines: after.slice(head, after.length - tail) };
}
