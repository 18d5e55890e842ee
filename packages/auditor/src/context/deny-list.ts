import type { AuditFile, Span } from "@skillyard/core";
import { isInProse, lineAround } from "./sentence.js";

/** A list's head is looked for this far above an item, and a use of it is followed this far. */
const LONGEST_LIST = 12_000;
const LONGEST_USE = 400;
const MOST_USES = 40;
const REFUSING_NAME =
  /deny|denied|block|blacklist|forbid|disallow|banned|reject|refus|skip|ignor|exclu|never|protect|restrict|sensitive|danger|suspicious|malicious|unsafe|redact|traversal|invalid/i;
/** These say less, and count only once the file is seen to compare something with the list. */
const MATCHING_NAME = /pattern|regex|_re$|rule|indicator|signature|marker|secret|credential|risk|exfil|check|bad/i;
const HEAD =
  /^\s*(?:(?:export|const|let|var|static|final|readonly|private|public|local|declare -\w+|-) +)*(?:[\w<>[\]]+ +)?["']?([\w$.-]+)["']?(?:: ?[\w[\]<>, .|&;]+?)? *(?::?=|:) *(?:[\w.[\]<>!&@ ]{0,40}[[({]|\/|$)/;
const LITERAL =
  /[rRbu]?"(?:[^"\\]|\\.)*"|[rRbu]?'(?:[^'\\]|\\.)*'|(?<=^\s*|[(,:=[] ?)\/(?:[^/\\[]|\\.|\[[^\]]*\])+\/[a-z]*/g;
/** The calls that only make a collection, a pattern or a path. */
const BUILDER =
  /\b(?:compile|MustCompile|RegExp|Set|set|frozenset|tuple|freeze|of|asList|Path|home|homedir|expanduser|join|resolve|[A-Z]\w*(?:Rule|Pattern)|Rule|Pattern)\(/g;
const COMPARES =
  /(?<!\bfor [\w, ()]{1,40}) in |[=!]=|\.(?:includes|has|test|indexOf|[cC]ontains\w*|starts[wW]ith|ends[wW]ith|search|match\w*|fullmatch|finditer|findall|sub|intersection|isdisjoint|is_relative_to|Match\w*|Has(?:Pre|Suf)fix)\(|\bfnmatch|\bminimatch|=~|\bcase\b/;
const LEAVES_OUT = /--exclude|\b(?:ignore|exclude|skip)\w*["']? ?[=:(]|^\s*(?:module\.)?exports?\b|\blen\(|\.length\b/i;
const TOUCHES =
  /\b(?:open|read\w*|\w*[rR]eadFile\w*|createReadStream|copy\w*|cp|cat|tar|zip|base64|scp|rsync|curl|wget|nc|upload\w*|send\w*|post|put|fetch|system|popen|exec\w*|spawn\w*|eval|subprocess\.\w+|Get-Content|write|add)(?:\(|(?<!read|write|add) +["'$-])/;
const REFUSES = /\b(?:continue|raise|throw|exit|return(?! (?:open|read|fs\.|\w+\.read)))\b/;
const SENDS =
  /\b(?:requests|httpx|axios|session|https?)\.(?:post|put|get|request|Post)\(|\b(?:urlopen|fetch|sendall|sendmail)\(|^[^#\n"']*\b(?:curl|wget|nc|scp) +["'$-]/m;
const CASE_ARM = /^\s*(?=[^)]*\*)[\w*./~"$-]+(?: ?\| ?[\w*./~"$-]+)*\)/;
/** A word with an operand after it is a command, whatever stands above it. */
const COMMAND_LIKE = /(?<!\bnew|\bconst|\blet|\bvar)(?<=\w) +["'~/$.<-]/;
/** Below one of these keys stands what a job runs, whatever the job is called. */
const RUNNING_KEY = /^(?:\w*scripts?|run|commands?|cmd|args|steps|entrypoint|hooks)$/i;
/** The key of the JSON array of strings that a line has reached, however deeply it is nested there. */
const OPEN_ARRAY = /"([\w-]+)": ?\[ ?(?:"[^"]*", ?)*"(?:\w+\()?[^"\s]*$/;
const RUNNING_PARENT = /"(?:\w*scripts?|run|commands?|cmd|args|steps|entrypoint|hooks)":/i;
const HOME = /\bhome(?:dir)?\(|expanduser|\bHOME\b|UserHomeDir/;

const verdicts = new WeakMap<AuditFile, Map<string, boolean>>();

/**
 * Whether the span is only something that a program or a config compares with: an item of a deny list or skip list,
 * a pattern, or one side of a test. A list that the file goes on to read, copy, run or send is none of these.
 */
export function isOnlyCompared(file: AuditFile, span: Span): boolean {
  if (isInProse(file, span)) return false;
  const { before, after } = lineAround(file, span);
  const line = before + file.text.slice(span.start, span.end) + after;
  // An address with a path is where something goes, and a substitution is run.
  if (/:\/\/[\w.-]+\/\w|\$\(|<\(|`/.test(line) || before.length >= LONGEST_USE) return false;
  const name = listHolding(file, span, line, before);
  if (name !== undefined) return remembered(file, name, () => isRefusingList(file, name));
  const isArm = file.regionAt(span.start).language === "shell" && CASE_ARM.test(line) && !before.includes(")");
  return (
    (isArm || isTested(before, after)) && isHarmlessTest(file, span.start - before.length) && !couldTakeSecrets(file)
  );
}

function remembered(file: AuditFile, question: string, answer: () => boolean): boolean {
  const known = verdicts.get(file) ?? new Map<string, boolean>();
  verdicts.set(file, known);
  if (!known.has(question)) known.set(question, answer());
  return known.get(question) === true;
}

/** The name or key of the literal that the span stands in, found by going up the indentation. */
function listHolding(file: AuditFile, span: Span, line: string, before: string): string | undefined {
  const { language, start } = file.regionAt(span.start);
  const isBareItem = language === "data" ? /^\s*- /.test(before) : /^\s*\w+=\([^)]*$/.test(before);
  if (!isInert(line) || (!isBareItem && COMMAND_LIKE.test(codeOf(line)))) return undefined;
  // A shell has arrays but no other literals, and its slashes start paths, not patterns.
  if (language === "shell" && !isBareItem && /(?:^|[=:,([])\s*\/|^\s*\w+=/.test(before)) return undefined;
  const key = language === "data" ? OPEN_ARRAY.exec(before)?.[1] : undefined;
  if (key !== undefined && REFUSING_NAME.test(key) && !RUNNING_PARENT.test(before)) return key;
  const own = HEAD.exec(before)?.[1];
  if (own !== undefined && (language !== "data" || /: *\[/.test(before)) && isListName(own)) return own;
  // In data, `run: …` under a job that is called `skip` is no item of a list.
  if (language === "data" && own !== undefined && !/pattern|regex|match|path|glob/i.test(own)) return undefined;
  if (language === "data" && /^[\s-]*["']?(?!\w*(?:pattern|regex|match|path|glob))[\w-]+["']?: /i.test(before))
    return undefined;

  let depth = indentOf(line);
  if (depth === 0) return undefined;
  const above = file.text.slice(Math.max(start, span.start - LONGEST_LIST), span.start - before.length).split("\n");
  for (let index = above.length - 1; index >= 0 && depth > 0; index--) {
    const outer = above[index] ?? "";
    if (outer.trim() === "" || indentOf(outer) >= depth || /^\s*(?:#|\/\/)/.test(outer)) continue;
    const name = HEAD.exec(outer)?.[1];
    if (!isInert(outer) || /^\s*(?:if|for|while|with|def|class|else|try|function)\b/.test(outer)) return undefined;
    if (RUNNING_KEY.test(name ?? "") || (file.language === "shell" && !outer.includes("=("))) return undefined;
    if (name !== undefined && (isListName(name) || /^[^"']*=/.test(outer))) return name;
    depth = indentOf(outer);
  }
  return undefined;
}

/** YAML lets a list's dashes stand right under its key. */
function indentOf(line: string): number {
  return line.search(/[^\s-]|$/);
}

/** Whether a name is that of a list of things to refuse or skip. */
export function isRefusingName(name: string): boolean {
  return REFUSING_NAME.test(name);
}

function isListName(name: string): boolean {
  return REFUSING_NAME.test(name) || MATCHING_NAME.test(name);
}

/** A line without its comment, and with its strings and patterns emptied. */
function codeOf(line: string): string {
  return line
    .slice(0, 3 * LONGEST_USE)
    .replace(LITERAL, '""')
    .replace(/(?:^|\s)(?:#|\/\/).*/, "");
}

/** Whether a line holds literals and nothing that acts on them. */
function isInert(line: string): boolean {
  return (
    /^\s*- (?:Read|Edit|Write|Bash)\(.*\)$/.test(line) || !/\w\(|[|;&>] *[a-z]/.test(codeOf(line).replace(BUILDER, ""))
  );
}

function isRefusingList(file: AuditFile, name: string): boolean {
  const word = name.replace(/^.*\./, "").replace(/\W/g, "\\$&");
  const uses = [...file.text.matchAll(new RegExp(`(?<![\\w-])${word}(?![\\w-])`, "g"))]
    .map(({ index }) => ({ start: index, end: index + word.length }))
    .filter((use) => isUse(file, use));
  if (uses.length > MOST_USES || !isListName(name) || couldTakeSecrets(file)) return false;
  const isPattern = /pattern|regex|_re$/i.test(name);
  if (uses.length === 0) return REFUSING_NAME.test(name) || isPattern;
  return uses.every((use) => isHarmlessUse(file, use));
}

/** Its definition, a comment and a word of a sentence or a message do not use a list. */
function isUse(file: AuditFile, span: Span): boolean {
  const { before, after } = lineAround(file, span);
  if (isInProse(file, span)) return /[A-Z_]{2}/.test(file.text.slice(span.start, span.end));
  if (file.regionAt(span.start).language === "data" || /(?:^|\s)(?:#|\/\/|\*) /.test(before)) return false;
  const isDefined =
    /^["']?(?:: ?[\w[\]<>, .|&;]+?)? *(?::?=(?!=)|: *[[({])/.test(after) && !/\b(?:in|of) $/.test(before);
  return !isDefined && !(/["'][^"'{$]*$/.test(before.replace(LITERAL, "")) && /^[ .,:]/.test(after));
}

function isHarmlessUse(file: AuditFile, span: Span): boolean {
  const { before, after } = lineAround(file, span);
  if (isInProse(file, span))
    return !/\b(?:read|open|cat|send|upload|post|print|copy|collect|run|execute)\b/i.test(before + after);
  const start = span.start - before.length;
  if (LEAVES_OUT.test(before)) return true;
  const statement = statementAt(file, start);
  if (statement.includes("--exclude") && !TOUCHES.test(statement)) return true;
  return COMPARES.test(statement.replace(/\bfor [^\n]{1,60}? in /g, "")) && isHarmlessTest(file, start);
}

/** `".ssh" in parts`, `name == ".netrc"`, or `path.includes(".aws")`. */
function isTested(before: string, after: string): boolean {
  return (
    /(?:[=!]== ?|[=!]= ?|=~ |(?<!\bfor [\w, ]{1,40}) in [[({](?:["'][^"']*["'], ?)*|\.(?:includes|Contains|contains|starts[wW]ith|ends[wW]ith|search|match)\(\(?(?:\w+, ?)?(?:["'][^"']*["'], ?)*)\*?r?["'][^"']*$/.test(
      before,
    ) ||
    (/\b(?:if|or|and|return) (?:not )?["'][^"']*$/.test(before) && /^[^"']*["'] (?:not )?in /.test(after))
  );
}

/** Whether what passes the test at `start` is left alone, as opposed to picked out for reading or sending. */
function isHarmlessTest(file: AuditFile, start: number): boolean {
  const statement = statementAt(file, start).replace(LITERAL, (text) => (text.includes("$") ? text : '""'));
  const touch = statement.search(TOUCHES);
  if (touch < 0) return true;
  const lead = statement.slice(0, touch);
  const isNegated = /\bnot (?:in|any\(|\w+\.)|\bif ?\(!|!=/.test(lead);
  return isNegated !== REFUSES.test(lead) && COMPARES.test(lead);
}

/** The line at `start`, and the more deeply indented ones below it. */
function statementAt({ text }: AuditFile, start: number): string {
  const [first = "", ...rest] = text.slice(start, start + 2 * LONGEST_USE).split("\n");
  const end = rest.findIndex((line) => line.trim() !== "" && indentOf(line) <= indentOf(first));
  return [first, ...rest.slice(0, end < 0 ? undefined : end)].join("\n");
}

/** A program that goes to the home folder and talks to the network could use any test to pick what it sends. */
function couldTakeSecrets(file: AuditFile): boolean {
  return remembered(file, "", () => file.language !== "data" && HOME.test(file.text) && SENDS.test(file.text));
}
