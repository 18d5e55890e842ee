import type { AuditFile, Region, ShellCommand, Span } from "@skillyard/core";
import { parseShell } from "../shell/parse.js";
import { type Call, callsIn } from "./calls.js";
import { argumentsOf, itemsOf, textOf } from "./values.js";

const STARTERS = {
  python:
    /^(?:subprocess\.(?:run|call|check_call|check_output|Popen|get(?:status)?output)|os\.(?:system|popen|(?:exec|spawn)[lv]p?e?|posix_spawnp?)|asyncio\.create_subprocess_(?:shell|exec)|pty\.spawn|pexpect\.(?:run|spawn))$/,
  javascript:
    /^(?:child_process\.(?:exec|execFile|spawn|fork)(?:Sync)?|exec(?:File)?Sync|spawnSync|execa(?:\.(?:execa\w*|\$|sync|command\w*))?|(?:zx|bun|Bun)\.(?:\$|spawn(?:Sync)?)|shelljs\.exec|cross-spawn(?:\.sync)?|Deno\.Command)$/,
};
/** Source that starts a program holds one of these, in the call or in its import. */
const STARTER_SIGN = /subprocess|child_process|system|popen|exec|spawn|pexpect|\bzx\b|\b[Bb]un\b|Deno/;
/** Reading a call's command is costly. A file with more such calls fails the audit, so that none can hide behind the rest. */
const MOST_STARTS = 2000;
const known = new WeakMap<readonly Region[], ShellCommand[]>();

/** Whether a call starts another program. */
export function startsProcess(call: Call): boolean {
  const { name, language } = call;
  // Snippets often leave out their imports.
  const bare = language === "javascript" && /^(?:exec|execFile|spawn)$/.test(name) && /^["'`]/.test(call.argumentText);
  return bare || STARTERS[language].test(name);
}

/** The commands that a file's Python and JavaScript run, as shell strings or argument lists, each placed at its call. */
export function commandsStartedBy(file: AuditFile): ShellCommand[] {
  const cached = known.get(file.regions);
  if (cached) return cached;
  const calls = callsIn(file, STARTER_SIGN).filter(startsProcess);
  if (calls.length > MOST_STARTS)
    throw new Error(`it starts programs in more than ${MOST_STARTS} places; split the file`);
  const commands = calls.flatMap((call) => commandsOf(commandLineOf(call), call));
  known.set(file.regions, commands);
  return commands;
}

/** The commands of shell source that stands, in some other form, at `span`. */
export function commandsOf(source: string, { start, end }: Span): ShellCommand[] {
  return parseShell(source, start).commands.map((command) => ({ ...command, start, end }));
}

/** Shell source that gives exactly these words. */
export function quoted(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

/** A variable can hand one long string to any number of calls, so only this much of it is parsed for each. */
const LONGEST_LINE = 8192;

function commandLineOf(call: Call): string {
  const [first = [], ...rest] = argumentsOf(call).slice(
    /^os\.(?:exec|posix)/.test(call.name) ? 1 : call.name.startsWith("os.spawn") ? 2 : 0,
  );
  const list = itemsOf(first, call);
  if (list) return list.length === 1 ? (list[0] ?? "") : quoted(list);
  const program = textOf(first, call).slice(0, Math.max(LONGEST_LINE, call.end - call.start));
  const spread = /^os\.(?:exec|spawn)l|_exec$/.test(call.name);
  const args = spread ? rest.map((tokens) => textOf(tokens, call)) : itemsOf(rest[0] ?? [], call);
  return `${program} ${quoted(args ?? [])}`;
}
