import stringWidth from "fast-string-width";
import { bold, defuse, oneLine, type Styled, type Text } from "./text.js";

type Cell = string | Styled;

/** A label with the lines of its value. */
export type Field = [label: string, lines: readonly (Cell | undefined)[]];

const GAP = 2;
const NARROWEST = 8;
// Making one takes several milliseconds.
let graphemes: Intl.Segmenter | undefined;

/** The width to fit: the terminal's or `COLUMNS`. Piped output has none, and is never cut. */
export function terminalWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Number(process.env.COLUMNS) || Number.POSITIVE_INFINITY;
}

/**
 * Lays out rows in columns. To fit `width`, the widest columns are cut, the last one first. The libraries `table` and
 * cli-table3 leave that fitting to their caller, and are several times slower for 10,000 piped rows.
 */
export function table(headings: string[], rows: Cell[][], width = terminalWidth()): Text[] {
  const cells = [headings.map(bold), ...rows].map((row) => row.map(measured));
  const natural = headings.map((_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column]?.width ?? 0), 0),
  );
  const widths = fit(natural, width - GAP * (headings.length - 1));
  return cells.map((row) =>
    row.flatMap(({ cell, text, width: own }, column): Text[] => {
      const room = widths[column] ?? own;
      const shown = own > room ? cut(text, room) : text;
      const isLast = row.slice(column + 1).every((next) => next.text === "");
      const padding = isLast ? "" : " ".repeat(room + GAP - (own > room ? stringWidth(shown) : own));
      return [typeof cell === "string" ? shown : { ...cell, text: shown }, padding];
    }),
  );
}

/** Lays out labelled values, one under the other. A value may be several lines, and an empty one is left out. */
export function fields(entries: Field[]): Text[] {
  const width = Math.max(...entries.map(([label]) => label.length)) + GAP;
  return entries.flatMap(([label, lines]) =>
    lines
      .filter((line) => line !== undefined)
      .filter((line) => line !== "")
      .flatMap((line): Cell[] => (typeof line === "string" ? wrap(line, terminalWidth() - width) : [line]))
      .map((line, index) => [bold((index === 0 ? label : "").padEnd(width)), line]),
  );
}

/** Breaks at spaces only, so that a path or digest can still be copied. */
function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(/[ \n]/)) {
    const size = stringWidth(word);
    const fits = lines.length > 0 && used + 1 + size <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + size : size;
  }
  return lines;
}

function measured(cell: Cell): { cell: Cell; text: string; width: number } {
  const text = defuse(oneLine(typeof cell === "string" ? cell : cell.text));
  return { cell, text, width: stringWidth(text) };
}

function fit(natural: number[], room: number): number[] {
  const leading = natural.slice(0, -1);
  const last = natural.at(-1) ?? 0;
  const total = (): number => leading.reduce((sum, width) => sum + width, 0);
  // The last column is the prose, and keeps a third of the line if it needs that.
  const reserved = Math.min(last, Math.floor(room / 3));
  for (let excess = total() + reserved - room; excess > 0 && Math.max(...leading) > NARROWEST; excess--) {
    const widest = Math.max(...leading);
    leading[leading.indexOf(widest)] = widest - 1;
  }
  return [...leading, Math.max(1, Math.min(last, room - total()))];
}

/** Shortens text to a width, with an ellipsis. */
export function cut(text: string, width: number): string {
  if (text.length <= width * 8 && stringWidth(text) <= width) return text;
  let kept = "";
  let used = 1;
  graphemes ??= new Intl.Segmenter();
  for (const { segment } of graphemes.segment(text.slice(0, width * 8))) {
    used += stringWidth(segment);
    if (used > width) break;
    kept += segment;
  }
  return `${kept}…`;
}
