import type { Span } from "@skillyard/core";

/** The languages whose calls are understood. */
export type CodeLanguage = "python" | "javascript";

/** A name, a string with its quotes, or one other character. */
export interface Token extends Span {
  kind: "name" | "string" | "mark";
  text: string;
}

const KINDS = ["mark", "name", "string"] as const;
const [MARK, NAME, STRING] = [0, 1, 2];
const [NEWLINE, SPACE, HASH, DOLLAR, STAR, SLASH, BACKSLASH] = [10, 32, 35, 36, 42, 47, 92];
const IS_WORD = tableOf(/\w/);
const OPENS = tableOf(/[([{]/);
const CLOSES = tableOf(/[)\]}]/);
const QUOTES = { python: tableOf(/["']/), javascript: tableOf(/["'`]/) };
const BEFORE_REGEX = tableOf(/[(,=:[!&|?;]/);
const STRING_PREFIX = /^[rbfu]{1,2}$/i;
const REGEX_LITERAL = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,100}\]){1,200}\//y;

/** The tokens of a script, without its comments. A bundle has millions, so each is a few numbers until it is asked for. */
export class Tokens {
  readonly source: string;
  readonly language: CodeLanguage;
  /** Where the source starts in its file. */
  readonly offset: number;
  length = 0;
  private readonly kinds: Uint8Array;
  private readonly starts: Int32Array;
  /** For a bracket that opens, whose end is known, this holds the index of the one that closes it, or 0. */
  private readonly ends: Int32Array;

  constructor(source: string, offset: number, language: CodeLanguage) {
    this.source = source;
    this.offset = offset;
    this.language = language;
    // Pages that are never touched take no memory.
    this.kinds = new Uint8Array(source.length);
    this.starts = new Int32Array(source.length);
    this.ends = new Int32Array(source.length);
    const open: number[] = [];
    for (let at = 0; at < source.length; ) at = this.read(at, open);
  }

  kindAt(index: number): Token["kind"] | undefined {
    return index < this.length ? KINDS[this.kinds[index] ?? MARK] : undefined;
  }

  /** Where a token starts in the source. */
  startAt(index: number): number {
    return index < this.length ? (this.starts[index] ?? 0) : this.source.length;
  }

  endAt(index: number): number {
    const start = this.startAt(index);
    return OPENS[this.source.charCodeAt(start)] === 1 ? start + 1 : (this.ends[index] ?? start);
  }

  /** The first character of a token, which is all of most marks; empty past either end. */
  firstAt(index: number): string {
    return index >= 0 && index < this.length ? this.source.charAt(this.startAt(index)) : "";
  }

  textAt(index: number): string {
    return index >= 0 && index < this.length ? this.source.slice(this.startAt(index), this.endAt(index)) : "";
  }

  /** The index of the bracket that closes the one at `index`. */
  closerOf(index: number): number | undefined {
    return (index < this.length && OPENS[this.source.charCodeAt(this.startAt(index))] && this.ends[index]) || undefined;
  }

  at(index: number): Token {
    const [start, end] = [this.offset + this.startAt(index), this.offset + this.endAt(index)];
    return { kind: this.kindAt(index) ?? "mark", text: this.textAt(index), start, end };
  }

  slice(from: number, to: number): Token[] {
    const tokens: Token[] = [];
    for (let index = from; index < Math.min(to, this.length); index++) tokens.push(this.at(index));
    return tokens;
  }

  /** Reads the token, comment or space at `start`, and tells where it ends. `open` holds the unclosed brackets. */
  private read(start: number, open: number[]): number {
    const { source } = this;
    const code = source.charCodeAt(start);
    if (code === SPACE || code === NEWLINE) return start + 1;
    const isPython = this.language === "python";
    if (IS_WORD[code] === 1 || (code === DOLLAR && !isPython)) {
      const end = endOfName(source, start, !isPython);
      const isPrefix =
        isPython && QUOTES.python[source.charCodeAt(end)] && STRING_PREFIX.test(source.slice(start, end));
      return isPrefix ? this.add(STRING, start, endOfString(source, end, true)) : this.add(NAME, start, end);
    }
    if (OPENS[code] === 1) {
      open.push(this.length);
      this.add(MARK, start, 0);
      return start + 1;
    }
    if (CLOSES[code] === 1) {
      const opener = open.pop();
      if (opener !== undefined) this.ends[opener] = this.length;
    } else if ((isPython ? QUOTES.python : QUOTES.javascript)[code] === 1) {
      return this.add(STRING, start, endOfString(source, start, isPython));
    } else if (code === (isPython ? HASH : SLASH)) {
      const next = source.charCodeAt(start + 1);
      if (isPython || next === SLASH) return after(source, "\n", start);
      if (next === STAR) return after(source, "*/", start + 2);
      REGEX_LITERAL.lastIndex = start;
      if (this.mayStartRegex() && REGEX_LITERAL.test(source)) return this.add(MARK, start, REGEX_LITERAL.lastIndex);
    } else if ((code < SPACE || code > 127) && /\s/.test(source.charAt(start))) return start + 1;
    return this.add(MARK, start, start + 1);
  }

  private add(kind: number, start: number, end: number): number {
    this.kinds[this.length] = kind;
    this.starts[this.length] = start;
    this.ends[this.length++] = end;
    return end;
  }

  private mayStartRegex(): boolean {
    const last = this.length - 1;
    return last < 0 || BEFORE_REGEX[this.firstAt(last).charCodeAt(0)] === 1 || this.textAt(last) === "return";
  }
}

function tableOf(characters: RegExp): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) => Number(characters.test(String.fromCharCode(code))));
}

function after(source: string, mark: string, from: number): number {
  const at = source.indexOf(mark, from);
  return at < 0 ? source.length : at + mark.length;
}

function endOfName(source: string, start: number, takesDollar: boolean): number {
  let end = start + 1;
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (IS_WORD[code] !== 1 && !(takesDollar && code === DOLLAR)) break;
  }
  return end;
}

/** A one-line string that is never closed ends with its line, so that it cannot swallow the code below. */
function endOfString(source: string, start: number, mayBeTriple: boolean): number {
  const mark = source.charAt(start);
  const quote = mayBeTriple && source.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
  const oneLine = quote === '"' || quote === "'";
  const closing = mark.charCodeAt(0);
  for (let at = start + quote.length; at < source.length; at++) {
    const code = source.charCodeAt(at);
    if (code === BACKSLASH) at++;
    else if (code === closing && source.startsWith(quote, at)) return at + quote.length;
    else if (oneLine && code === NEWLINE) return at;
  }
  return source.length;
}

/** 1 for a bracket that opens, -1 for one that closes, and 0 for any other token. */
export function depthChange({ kind, text }: Token): number {
  return kind === "mark" ? Number("([{".includes(text)) - Number(")]}".includes(text)) : 0;
}

/** What a string token holds, with its common escapes resolved. */
export function contentOf({ text }: Token): string {
  const [opening = "", prefix = "", quote = ""] = /^([a-z]*)("""|'''|.)/i.exec(text) ?? [];
  const body = text.slice(opening.length, text.endsWith(quote) ? -quote.length : undefined);
  if (/r/i.test(prefix)) return body;
  return body.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|[nt\\"'`\n])/g, (_, code: string) =>
    code.length > 1
      ? String.fromCharCode(Number.parseInt(code.slice(1), 16))
      : ({ n: "\n", t: "\t", "\n": "" }[code] ?? code),
  );
}
