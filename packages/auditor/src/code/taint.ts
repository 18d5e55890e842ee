import type { AuditFile, Span } from "@skillyard/core";
import { isInCodeComment } from "../context/sentence.js";

/** An expression is read this far, so that a huge line costs no more than many short ones. */
const LONGEST_EXPRESSION = 500;
/** A name stands for a value only this far: further on, it is likely another function's. */
const REACH = 3000;
const BINDING =
  /(?<![\w$])(?:([\w$]{1,40})(?:: ?\w{1,20})? ?\+?=(?![=>])|with (?=\w)|for \(?(?:const |let )?(\w{1,40}) (?:in|of) )|\{ ?(\w{1,40}) ?\} ?=(?!=)|(?<![\w$])([\w$]{1,40})\.(?:append|push|update|extend)\(|\.(?:on\(["']data["'], ?|then\()(?:async )?(?:function ?)?\(?([\w$]{1,40})(?=\)? ?(?:=>|\{))/g;

/** What to follow through Python or JavaScript. */
export interface CodeTrace {
  /** Whether an expression yields the value. */
  isSource(expression: string): boolean;
  /** Matches somewhere in every source. Calls with no match within reach are passed over, which saves time. */
  sign?: RegExp;
  /** Matches a call up to and including its opening bracket. */
  sink: RegExp;
  /** Whether to look for the sink on lines without a keyword too, as an alias has none. */
  everywhere?: boolean;
  /** Takes out of an expression the parts in which the value does no harm. */
  relevant?(expression: string): string;
}

/**
 * The calls whose arguments hold a source's value, directly or through the names that it was bound to before. Unlike
 * `callsIn` it reads text, not tokens, so it also finds code in prose, in strings and in the line given to `python -c`.
 */
export function callsReached(
  file: AuditFile,
  { isSource, sign, sink, everywhere, relevant = (text) => text }: CodeTrace,
): Span[] {
  const { text } = file;
  const names = new Map<string, number>();
  const holds = (expression: string, at: number): boolean => {
    const kept = relevant(expression);
    return (
      isSource(kept) || (names.size > 0 && namesIn(kept).some((name) => at - (names.get(name) ?? -Infinity) < REACH))
    );
  };
  let read = 0;
  const calls = everywhere ? matchesIn(file, sink) : file.search(sink);
  return calls.flatMap((call): Span[] => {
    if (call.start < read || isInCodeComment(file, call)) return [];
    const from = Math.max(read, call.start - REACH);
    if (names.size === 0 && sign?.test(text.slice(from, call.end + LONGEST_EXPRESSION)) === false) return [];
    let bound = 0;
    for (const { 0: head, 1: assigned, 2: looped, 3: picked, 4: filled, 5: received, index } of text
      .slice(from, call.start)
      .matchAll(BINDING)) {
      const start = from + index + head.length;
      if (start < bound) continue;
      if (received) {
        // A callback receives what the call before it yields.
        const lead = text.slice(Math.max(0, start - LONGEST_EXPRESSION), start);
        if (isSource(relevant(lead))) names.set(received, start);
        continue;
      }
      const expression = expressionAt(text, start, true);
      const name = assigned ?? looped ?? picked ?? filled ?? / as (\w+)/.exec(expression)?.[1] ?? "";
      // `{ KEY } = process.env` takes one value, not the whole.
      if (holds(expression, start) && !(picked && /^ ?process\.env$/.test(expression))) names.set(name, start);
      else if (!filled && !head.endsWith("+=")) names.delete(name);
      // A function's body has bindings of its own.
      bound = /=>|\bfunction\b/.test(expression) ? start : start + expression.length;
    }
    const args = expressionAt(text, call.end, false);
    const reached = holds(args, call.start);
    read = call.end + (reached || !args.includes("\n") ? args.length : 0);
    return reached ? [{ start: call.start, end: Math.min(call.end + args.length + 1, text.length) }] : [];
  });
}

/** By the one function that all rules' views of a file share, since several look for the same sink. */
const searched = new WeakMap<AuditFile["matchAt"], Map<RegExp, Span[]>>();

function matchesIn({ text, matchAt }: AuditFile, sink: RegExp): readonly Span[] {
  const known = searched.get(matchAt) ?? new Map<RegExp, Span[]>();
  const spans =
    known.get(sink) ??
    Array.from(text.matchAll(sink), ({ 0: head, index }) => ({ start: index, end: index + head.length }));
  searched.set(matchAt, known.set(sink, spans));
  return spans;
}

/** The text up to the bracket that closes around `start`, or else to the end of the statement. */
export function expressionAt(text: string, start: number, isStatement: boolean): string {
  const limit = Math.min(text.length, start + LONGEST_EXPRESSION);
  let depth = 0;
  let end = start;
  for (; end < limit; end++) {
    const character = text.charAt(end);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character) && --depth < 0) break;
    else if (isStatement && depth === 0 && ";\n".includes(character)) break;
  }
  return text.slice(start, end);
}

/** Words in strings, members and keys are no variables, but those that a string interpolates are. */
function namesIn(expression: string): string[] {
  const code = expression.replace(/"[^"\n]*"|'[^'\n]*'/g, (text) => text.match(/\{\w+/g)?.join(" ") ?? " ");
  return code.match(/(?<![\w$.])[\w$]+(?![\w$]|=(?!=)|:)/g) ?? [];
}
