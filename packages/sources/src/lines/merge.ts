import { type Hunk, hunksOf } from "./hunks.js";

/** Lines that two edits changed in different ways. */
export interface TextClash {
  /** The first of them, in the text that both began from and in mine. */
  line: number;
  myLine: number;
  mine: string;
  theirs: string;
}

/** Two edits of one text as one: the stretches that they agree on, and between those the clashes. */
export function mergeText(base: string, mine: string, theirs: string): (string | TextClash)[] {
  const lines = linesOf(base);
  const [myHunks, theirHunks] = [hunksOf(lines, linesOf(mine)), hunksOf(lines, linesOf(theirs))];
  const pieces: (string | TextClash)[] = [];
  let [at, shift] = [0, 0];
  for (const { start, end, hunks } of overlapsOf([...myHunks, ...theirHunks])) {
    const textWith = (side: Hunk[]) =>
      applied(
        lines,
        start,
        end,
        hunks.filter((hunk) => side.includes(hunk)),
      );
    const [old, my, their] = [textWith([]), textWith(myHunks), textWith(theirHunks)];
    const clash = { line: start + 1, myLine: start + shift + 1, mine: my, theirs: their };
    pieces.push(lines.slice(at, start).join(""), my === old ? their : their === old || their === my ? my : clash);
    at = end;
    shift += linesOf(my).length - (end - start);
  }
  return [...pieces, lines.slice(at).join("")];
}

function linesOf(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

interface Overlap {
  start: number;
  end: number;
  hunks: Hunk[];
}

/** Groups the hunks that change the same lines. An insertion joins what it touches, since their order is unknown. */
function overlapsOf(hunks: Hunk[]): Overlap[] {
  const groups: Overlap[] = [];
  const inserts = ({ start, end }: Hunk) => start === end;
  for (const hunk of hunks.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const group = groups.at(-1);
    const touches = group?.hunks.some((each) => each.end === hunk.start && (inserts(each) || inserts(hunk)));
    if (group && (hunk.start < group.end || touches)) {
      group.end = Math.max(group.end, hunk.end);
      group.hunks.push(hunk);
    } else groups.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  return groups;
}

function applied(lines: string[], start: number, end: number, hunks: Hunk[]): string {
  let [text, at] = ["", start];
  for (const hunk of hunks) {
    text += lines.slice(at, hunk.start).join("") + hunk.lines.join("");
    at = hunk.end;
  }
  return text + lines.slice(at, end).join("");
}
