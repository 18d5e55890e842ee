import type { Span } from "@skillyard/core";

/** Encoders wrap at 64 or 76 characters. */
const SHORTEST_WRAPPED_LINE = 60;
const ALPHABET = Uint8Array.from({ length: 256 }, (_, code) => Number(/[A-Za-z0-9+/]/.test(String.fromCharCode(code))));
const EITHER_ALPHABET = ALPHABET.map((known, code) => known | Number("-_".includes(String.fromCharCode(code))));
const SAMPLE = Buffer.alloc(120);
const LINE_BREAK = /(?:\\?\n|(?:\\r)?\\n)[ \t]{0,16}/y;

/** The runs of at least `shortest` base64 characters, which may be wrapped over lines; `urlSafe` adds `-` and `_`. */
export function base64Runs(text: string, shortest: number, urlSafe = false): Span[] {
  const alphabet = urlSafe ? EITHER_ALPHABET : ALPHABET;
  const stride = Math.min(shortest, SHORTEST_WRAPPED_LINE);
  const runs: Span[] = [];
  for (let start = nextRun(text, 0, stride, alphabet); start >= 0; ) {
    let end = endOfRun(text, start + stride, alphabet);
    const width = end - start;
    let length = width;
    for (let line = width; line >= SHORTEST_WRAPPED_LINE && line >= width - 1; ) {
      LINE_BREAK.lastIndex = end;
      if (!LINE_BREAK.test(text)) break;
      const next = endOfRun(text, LINE_BREAK.lastIndex, alphabet);
      line = next - LINE_BREAK.lastIndex;
      if (line === 0 || line > width || text[next] === " ") break;
      length += line;
      end = next;
    }
    if (length >= shortest) runs.push({ start, end });
    start = nextRun(text, end, stride, alphabet);
  }
  return runs;
}

/** Each window is read from its end, and the next starts after the stray character: most of the text is never looked at. */
function nextRun(text: string, from: number, length: number, alphabet: Uint8Array): number {
  for (let start = from; start + length <= text.length; ) {
    let at = start + length - 1;
    while (at >= start && isIn(alphabet, text.charCodeAt(at))) at--;
    if (at < start) return start;
    start = at + 1;
  }
  return -1;
}

function endOfRun(text: string, from: number, alphabet: Uint8Array): number {
  let end = from;
  while (end < text.length && isIn(alphabet, text.charCodeAt(end))) end++;
  return end;
}

function isIn(alphabet: Uint8Array, code: number): boolean {
  return code < 256 && alphabet[code] === 1;
}

/** The text that a run stands for, if any. It may follow a path or an option without a gap, so all four alignments are tried. */
export function textEncodedBy(run: string): string | undefined {
  for (let skip = 0; skip < 4; skip++) {
    const middle = skip + 4 * Math.floor(run.length / 12);
    if (!holdsText(run, middle) && !holdsText(run, skip)) continue;
    return decode(run.slice(skip)).replace(/^.{0,100}\ufffd/s, (lead) => (skip > 0 ? "" : lead));
  }
  return undefined;
}

/** Dropping NUL bytes also reads the UTF-16 that PowerShell encodes. */
function decode(run: string): string {
  return Buffer.from(run, "base64").toString().replaceAll("\0", "").replaceAll("\r\n", "\n");
}

/** Whether what is encoded from `start` on begins as UTF-8 with few faults and control characters. */
function holdsText(run: string, start: number): boolean {
  const size = SAMPLE.write(run.slice(start, start + 160), "base64");
  let characters = 0;
  let faults = 0;
  for (let at = 0; at < size && faults <= size / 20; ) {
    const byte = SAMPLE[at++] ?? 0;
    let owed = byte < 0xc2 || byte > 0xf4 ? 0 : byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
    const isSound = owed > 0 || (byte >= 32 && byte < 127) || (byte >= 9 && byte <= 13);
    for (; owed > 0 && at < size && (SAMPLE[at] ?? 0) >> 6 === 2; owed--) at++;
    if (byte === 0) continue;
    characters++;
    if (!isSound || owed > 0) faults++;
  }
  return characters >= 6 && faults <= characters / 20;
}
