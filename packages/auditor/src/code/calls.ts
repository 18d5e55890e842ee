import type { AuditFile, Region, Span } from "@skillyard/core";
import { aliasesIn, moduleName, resolveName } from "./imports.js";
import { type CodeLanguage, contentOf, depthChange, type Token, Tokens } from "./tokens.js";

/** Arguments are read this far, which keeps deeply nested calls linear. */
const MOST_ARGUMENT_TOKENS = 200;
const LOADERS = /^(?:require|import|__import__|importlib\.import_module)$/;
const GLOBAL = /^(?:builtins|__builtins__|globalThis|global|window)\./;

/** One call in Python or JavaScript. A tagged template counts as a call with one argument. */
export interface Call extends Span {
  /** Dotted, with imports resolved: `subprocess.run`, `fs.promises.rm`. A method of an expression starts with a dot. */
  readonly name: string;
  readonly language: CodeLanguage;
  /** The source between the parentheses. */
  readonly argumentText: string;
  /** The tokens of each argument. */
  args(): Token[][];
  /** The tokens last assigned to a variable before this call. */
  assigned(variable: string): Token[] | undefined;
}

/** What the calls of one script or block share. */
interface Script {
  tokens: Tokens;
  /** For each variable, the first token of each value that it is given. */
  assignments: Map<string, number[]>;
}

const known = new WeakMap<Region, readonly Call[]>();

/** The calls in a file's Python and JavaScript, outside comments and strings; with `sign`, only in the scripts and blocks that match it. */
export function callsIn(file: AuditFile, sign?: RegExp): readonly Call[] {
  const lists: (readonly Call[])[] = [];
  for (const region of file.regions) {
    const { language, start, end } = region;
    if (language !== "python" && language !== "javascript") continue;
    const source = file.text.slice(start, end);
    if (sign && !sign.test(source)) continue;
    const calls = known.get(region) ?? Object.freeze(parseCalls(new Tokens(source, start, language)));
    known.set(region, calls);
    lists.push(calls);
  }
  return lists.length > 1 ? lists.flat() : (lists[0] ?? []);
}

function parseCalls(tokens: Tokens): Call[] {
  const { source, language } = tokens;
  const aliases = aliasesIn(source, language);
  const script: Script = { tokens, assignments: new Map() };
  /** By how they are written, so that all calls of one function share its name. */
  const names = new Map<string, string>();
  const calls: Call[] = [];
  for (let index = 0, next = 1; index < tokens.length; index = next++) {
    if (tokens.kindAt(index) !== "name") continue;
    next = endOfCallee(tokens, index, aliases);
    const mark = tokens.firstAt(next);
    const before = tokens.firstAt(index - 1);
    if (mark === "=" && next === index + 1 && tokens.firstAt(next + 1) !== "=" && !/[(,.]/.test(before)) {
      const variable = tokens.textAt(index);
      if (!script.assignments.get(variable)?.push(next + 1)) script.assignments.set(variable, [next + 1]);
    }
    if (mark !== "(" && !(mark === "`" && language === "javascript")) continue;
    if (tokens.kindAt(index - 1) === "name" && /^(?:def|function)$/.test(tokens.textAt(index - 1))) continue;
    if (language === "javascript" && tokens.firstAt(lastOfCall(tokens, next) + 1) === "{") continue;
    const written = source.slice(tokens.startAt(before === "." ? index - 1 : index), tokens.endAt(next - 1));
    let name = names.get(written);
    if (name === undefined) {
      name = (before === "." ? "." : "") + nameOf(tokens, index, next, aliases).replace(GLOBAL, "");
      names.set(written, name);
    }
    calls.push(new ScriptCall(script, name, index, next));
  }
  return calls;
}

/** A class, since a bundle has some 100,000 calls, and of most only the name is asked. */
class ScriptCall implements Call {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  private readonly script: Script;
  /** The index of its parenthesis or template. */
  private readonly open: number;

  constructor(script: Script, name: string, first: number, open: number) {
    const { tokens } = script;
    this.name = name;
    this.start = tokens.offset + tokens.startAt(first);
    this.end = tokens.offset + tokens.endAt(lastOfCall(tokens, open));
    this.script = script;
    this.open = open;
  }

  get language(): CodeLanguage {
    return this.script.tokens.language;
  }

  get argumentText(): string {
    const { tokens } = this.script;
    return tokens.source.slice(tokens.startAt(this.open) + 1, this.end - 1 - tokens.offset);
  }

  args(): Token[][] {
    const { open, script } = this;
    const { tokens } = script;
    if (tokens.firstAt(open) === "`") return [[tokens.at(open)]];
    return splitAtCommas(tokens.slice(open + 1, Math.min(lastOfCall(tokens, open), open + MOST_ARGUMENT_TOKENS)));
  }

  assigned(variable: string): Token[] | undefined {
    const { tokens, assignments } = this.script;
    const from = assignments
      .get(variable)
      ?.slice(-64)
      .findLast((index) => index < this.open);
    if (from === undefined) return undefined;
    let to = from;
    while (to < tokens.length && to - from < MOST_ARGUMENT_TOKENS && !/[;,)}]/.test(tokens.firstAt(to))) {
      to = (tokens.closerOf(to) ?? to) + 1;
      if (tokens.source.slice(tokens.endAt(to - 1), tokens.startAt(to)).includes("\n")) break;
    }
    return tokens.slice(from, Math.min(to, from + MOST_ARGUMENT_TOKENS));
  }
}

function lastOfCall(tokens: Tokens, open: number): number {
  return tokens.firstAt(open) === "`" ? open : (tokens.closerOf(open) ?? tokens.length - 1);
}

/** Splits tokens at the commas that stand in no bracket. */
export function splitAtCommas(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += depthChange(token);
    if (token.text === "," && depth === 0) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** Takes `a.b`, `a?.b`, `a["b"]` and `require("a").b` as one name, and gives the index of the token after it. */
function endOfCallee(tokens: Tokens, first: number, aliases: ReadonlyMap<string, string>): number {
  let next = first + 1;
  for (let parts = 0; parts < 16; parts++) {
    const mark = tokens.firstAt(next);
    const inner = tokens.kindAt(next + 1);
    if (mark === "?" && tokens.firstAt(next + 1) === ".") next++;
    else if (mark === "." && inner === "name") next += 2;
    else if (inner !== "string") break;
    else if (mark === "[" && tokens.firstAt(next + 2) === "]") next += 3;
    else if (mark === "(" && tokens.firstAt(next + 2) === ")" && LOADERS.test(nameOf(tokens, first, next, aliases)))
      next += 3;
    else break;
  }
  return next;
}

function nameOf(tokens: Tokens, first: number, end: number, aliases: ReadonlyMap<string, string>): string {
  let name = resolveName(tokens.textAt(first), aliases);
  for (let index = first + 1; index < end; index++) {
    const kind = tokens.kindAt(index);
    if (kind === "name") name += `.${tokens.textAt(index)}`;
    else if (kind === "string") {
      const content = contentOf(tokens.at(index));
      name = tokens.firstAt(index - 1) === "(" ? moduleName(content) : `${name}.${content}`;
    }
  }
  return name;
}
