import { hunksOf, sharedEnds } from "@skillyard/sources/internal/lines";

const BOM = "\uFEFF";
const LINE_END = /\r\n?|\n/g;

/** A file's content as a textarea holds it: with LF for every line end, and no byte-order mark to type in front of. */
export function shownText(content: string): string {
  return withoutBom(content).replace(LINE_END, "\n");
}

/**
 * A file's content once its shown text has become `text`, with the cursor at `cursor`. The byte-order mark and the line
 * ends that were there stay as they were, and a new line gets the end that most lines have.
 */
export function editedContent(content: string, text: string, cursor: number): string {
  const ends = content.match(LINE_END) ?? [];
  const usual = usualEnd(ends);
  const before = shownText(content);
  // An edit ends at the cursor, which tells which of several equal lines was added or removed.
  const { head, tail } = sharedEnds(before, text, text.length - cursor);
  const above = endedLines(before.slice(0, head)).length;
  const middleOf = (whole: string) => endedLines(whole.slice(head, whole.length - tail));

  const pieces: string[][] = [];
  let at = 0;
  for (const { start, end, lines } of hunksOf(middleOf(before), middleOf(text))) {
    const replaced = ends.slice(above + start, above + end);
    pieces.push(
      ends.slice(at, above + start),
      lines.map((_, index) => replaced[index] ?? usual),
    );
    at = above + end;
  }
  const kept = [...pieces, ends.slice(at)].flat();

  const lines = text.split("\n").map((line, index) => {
    // A CR, an empty line and an LF would be read back as one line end.
    if (line === "" && kept[index - 1] === "\r" && kept[index] === "\n") return "\r\n";
    return line + (kept[index] ?? "");
  });
  return content.startsWith(BOM) ? BOM + withoutBom(lines.join("")) : lines.join("");
}

/** The end that most lines have, or LF. */
export function usualEnd(ends: readonly string[]): string {
  const countOf = (end: string) => ends.filter((each) => each === end).length;
  return ["\n", "\r\n", "\r"].reduce((usual, end) => (countOf(end) > countOf(usual) ? end : usual));
}

function endedLines(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}
