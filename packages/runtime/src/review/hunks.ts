/** A run of changed lines, with the lines around it. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

/** A line in each of two texts, counted from 0. */
type Pair = [old: number, now: number];

/** A longer text is compared in pieces of at least this many lines. */
const PIECE_LINES = 1000;
// Past this many edits the shortest diff takes too long to find, and the piece is shown whole.
const MAX_EDITS = 2000;
/** Finding a diff takes the square of its edits. Once a file has used this up, only pieces with few edits get one. */
const WORK = 4 * MAX_EDITS ** 2;
const FEW_EDITS = 100;

/** The hunks that turn one text into another. */
export async function hunksOf(old: string, now: string): Promise<Hunk[]> {
  const { structuredPatch } = await import("diff");
  const [before, after] = [linesOf(old), linesOf(now)];
  const hunks: Hunk[] = [];
  let work = WORK;
  let [oldAt, nowAt] = [0, 0];
  for (const [oldEnd, nowEnd] of cutsOf(before, after)) {
    const [removed, added] = [before.slice(oldAt, oldEnd), after.slice(nowAt, nowEnd)];
    const maxEditLength = work > 0 ? MAX_EDITS : FEW_EDITS;
    const patch = structuredPatch("", "", removed.join(""), added.join(""), "", "", { context: 3, maxEditLength });
    const found = patch?.hunks ?? [replacement(removed, added)];
    work -= Math.min(maxEditLength, found.flatMap(({ lines }) => lines).length) ** 2;
    for (const hunk of found) hunks.push({ ...hunk, oldStart: hunk.oldStart + oldAt, newStart: hunk.newStart + nowAt });
    [oldAt, nowAt] = [oldEnd, nowEnd];
  }
  return hunks;
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** Where the pieces end: at lines that each text has once, as in a patience diff, and at the end. */
function cutsOf(before: string[], after: string[]): Pair[] {
  const [inBefore, inAfter] = [placesOf(before), placesOf(after)];
  const unique = [...inBefore].flatMap(([line, old]): Pair[] => {
    const now = inAfter.get(line) ?? -1;
    return old >= 0 && now >= 0 ? [[old, now]] : [];
  });
  const cuts: Pair[] = [];
  for (const pair of longestRising(unique)) if (pair[0] - (cuts.at(-1)?.[0] ?? 0) >= PIECE_LINES) cuts.push(pair);
  return [...cuts, [before.length, after.length]];
}

/** Each line's place, or -1 if it has several. */
function placesOf(lines: string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [place, line] of lines.entries()) places.set(line, places.has(line) ? -1 : place);
  return places;
}

/** The most pairs that are in the same order in both texts. */
function longestRising(pairs: Pair[]): Pair[] {
  type Link = { pair: Pair; previous: Link | undefined };
  const ends: Link[] = [];
  for (const pair of pairs) {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle]?.pair[1] ?? 0) < pair[1]) low = middle + 1;
      else high = middle;
    }
    ends[low] = { pair, previous: ends[low - 1] };
  }
  const rising: Pair[] = [];
  for (let link = ends.at(-1); link; link = link.previous) rising.push(link.pair);
  return rising.reverse();
}

function replacement(removed: string[], added: string[]): Hunk {
  const signed = (sign: string, lines: string[]): string[] => lines.map((line) => sign + line.replace(/\n$/, ""));
  const lines = [...signed("-", removed), ...signed("+", added)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines };
}
