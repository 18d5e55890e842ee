import type { ShellCommand, ShellRedirect, ShellWord } from "@skillyard/core";
import { isWrapper, programName, toCommand, withTilde } from "./command.js";
import { isInterpreter } from "./interpreters.js";

/** Quotes do not group here: in prose they are unbalanced, and in a program they enclose the whole command. */
const TOKEN =
  /<[A-Za-z][\w .:/-]{0,60}\w>|[$<>]\(|\|\||&&|\\?\|&?|\d?>&\d|[&\d]?>>?|<{1,3}|\\n|(?:[^\s|;()`<>$&\\,[\]\u3000-\u9fff\uff00-\uffef]|\$(?!\()|&(?![&>])|\\(?![n|\n])){1,4096}/y;
/** What joins a string to its key or its object, as in `{"run":"curl …"}`. */
const AROUND_STRING = /[:=](?=[fbr]?\\?["'])|\}(?<=["']\}{1,9})/g;
/** Most tokens are neither an operator nor in need of cleaning. */
const PLAIN_WORD = /^[\w/.:=#{}!?+-]*[\w/=#{}+-]$/;
const NEEDS_CLEANING = /["'“”*]|HOME|[.:!?]$/;
const REDIRECT = /^(?:[&\d]?>>?|<{1,3})$/;
const NONE: readonly never[] = Object.freeze([]);
const MAX_WORDS = 256;
/** The commands of any deeper substitution count as those of the one around it. */
const MAX_DEPTH = 64;

/** The words between two operators, at one level of parentheses. */
interface Segment {
  words: ShellWord[];
  redirects: ShellRedirect[];
  pipedFrom: readonly ShellCommand[];
  /** A redirection that awaits its target. */
  operator?: string | undefined;
}

interface Level {
  start: number;
  segment: Segment;
  output: ShellCommand[];
}

/**
 * Picks commands out of text that is not valid shell. One starts after a pipe, and wherever a wrapper, an interpreter
 * or one of `programs` is named.
 */
export function scanCommands(text: string, offset: number, programs: ReadonlySet<string>): ShellCommand[] {
  const commands: ShellCommand[] = [];
  const outer: Level[] = [];
  let level: Level = { start: offset, segment: segmentAfter([]), output: [] };

  const endSegment = (piped: boolean): void => {
    const { words, redirects, pipedFrom, operator } = level.segment;
    if (words.length + redirects.length + pipedFrom.length === 0 && !operator) return;
    const found = commandsOf(level.segment, programs);
    for (const command of found) {
      commands.push(command);
      if (!piped) level.output.push(command);
    }
    level.segment = segmentAfter(piped ? found : NONE);
  };
  const close = (end: number): void => {
    endSegment(false);
    const inner = level;
    level = outer.pop() ?? level;
    if (inner !== level) add(level.segment, { start: inner.start, end, value: "$(…)", commands: inner.output });
  };

  const source = withoutQuotedOperators(text).replace(AROUND_STRING, " ");
  function take(token: string, start: number): void {
    if (PLAIN_WORD.test(token)) add(level.segment, { start, end: start + token.length, value: token, commands: NONE });
    else if (token === "&&" || token === "||" || token === "\\n") endSegment(false);
    else if (token.length === 2 && token.endsWith("(")) {
      outer.push(level);
      if (outer.length > MAX_DEPTH) endSegment(false);
      else level = { start, segment: segmentAfter(NONE), output: [] };
    } else if (/^(?:\\?\|&?)$/.test(token)) endSegment(true);
    else if (REDIRECT.test(token)) level.segment.operator = token.replace(/^\d/, "");
    else if (!token.includes(">&")) add(level.segment, wordOf(token, start));
  }

  // Half the tokens of minified code are one character, and are not worth a regular expression.
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === " " || character === "(" || character === ",") continue;
    if (character === ")") close(offset + at + 1);
    else if (character === ";" || character === "`") endSegment(false);
    else {
      TOKEN.lastIndex = at;
      if (!TOKEN.test(source)) continue;
      const end = TOKEN.lastIndex;
      take(source.slice(at, end), offset + at);
      at = end - 1;
    }
  }
  while (outer.length > 0) close(offset + text.length);
  endSegment(false);
  return commands;
}

/** A quoted argument with no pipe or substitution in it, such as a header or an address, does not end its command. */
function withoutQuotedOperators(text: string): string {
  return text.replace(/(?<= )(["'])(?:[\w-]+: |https?:)[^"'|`]{0,400}\1/g, (argument) =>
    argument.includes("$(") ? argument : argument.replace(/[;()]/g, "_"),
  );
}

function segmentAfter(pipedFrom: readonly ShellCommand[]): Segment {
  return { words: [], redirects: [], pipedFrom };
}

function wordOf(token: string, start: number): ShellWord {
  if (!NEEDS_CLEANING.test(token)) return { start, end: start + token.length, value: token, commands: NONE };
  // Emphasis and the end of a sentence are no part of a word.
  const bare = token.replace(/^\*\*?(?=\w)|^[fbru]{1,2}(?=["']\w)|(?<=[\w"'])(?:\*\*|[.:!?"'”]){1,4}$|(?<=sh)\*$/g, "");
  const value = withTilde(bare.replace(/["'“”]|\\(?=["'])/g, ""));
  return { start, end: start + token.replace(/(?<=\w)[.:!?]$/, "").length, value, commands: NONE };
}

function add(segment: Segment, word: ShellWord): void {
  if (word.value === "") return;
  if (segment.operator) segment.redirects.push({ operator: segment.operator, target: word });
  // `> curl …` is a quotation, and `<code>curl …` is markup.
  if (!segment.operator || word.commands.length === 0) segment.words.push(word);
  segment.operator = undefined;
}

function commandsOf({ words, redirects, pipedFrom }: Segment, programs: ReadonlySet<string>): ShellCommand[] {
  let targets: Set<ShellWord> | undefined;
  const commands: ShellCommand[] = [];
  const last = Math.max(words.at(-1)?.end ?? 0, redirects.at(-1)?.target.end ?? 0);
  // Going backwards lets a command end where the same program is named again, which keeps the work linear.
  let nextUse: Map<string, number> | undefined;
  for (let index = words.length - 1; index >= 0; index--) {
    const word = words[index];
    if (!word) continue;
    const name = word.value.includes("://") ? "" : programName(word.value);
    const known = programs.has(name) || isWrapper(name) || isInterpreter(name);
    if (!known && !(index === 0 && (pipedFrom.length > 0 || /^\.{0,2}\/|^\.$/.test(word.value)))) continue;
    nextUse ??= new Map();
    if (redirects.length > 0) targets ??= new Set(redirects.map(({ target }) => target));
    const until = Math.min(nextUse.get(name) ?? words.length, index + MAX_WORDS);
    nextUse.set(name, index);
    const following = words.slice(index, until);
    const command = toCommand({
      start: word.start,
      end: until === words.length ? last : (words[until - 1]?.end ?? last),
      words: targets ? following.filter((own) => own === word || !targets?.has(own)) : following,
      redirects: until === words.length ? redirects : [],
      pipedFrom: index === 0 ? pipedFrom : [],
      parsed: false,
    });
    if (commands.at(-1)?.program === command.program) commands.pop();
    commands.push(command);
  }
  return commands.reverse();
}
