import type { ShellCommand, ShellWord } from "@skillyard/core";

const SHELL = /^(?:(?:ba|z|k|da|a|fi|c|tc|mk)?sh|\$\{?shell\}?)$/;
const INTERPRETER = /^(?:python[\d.]*|pypy3?|node|nodejs|deno|bun|perl|ruby|php|lua|osascript|pwsh|powershell)$/;
const EVALUATORS = new Set(["eval", "iex", "invoke-expression"]);
const STDIN = new Set(["-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"]);
/** Python's modules that are a console, and so run their input. */
const RUNNING_MODULE = /^(?:code|asyncio|IPython)$/;
const VALUED_OPTION = /^(?:[-+][a-z]*o|[-+]O|-W|-X|--rcfile|--init-file|--require|-ExecutionPolicy)$/;
/** Inline programs that do nothing with their input but run it. */
const RUNS_INPUT =
  /(?<![\w.])(?:exec|eval)\b.{0,80}(?:stdin|STDIN|readFileSync\(0|<>|\$\(cat\))|^(?:source|\.) \/dev\/stdin|^\$\(cat\)$/s;

const READS_INPUT = /\bstdin\b|readFileSync\(0|\bopen\(0\b|\b(?:file)?input[.(]|<>|\bARGF\b|\bgets\b/i;
const EVALUATES =
  /(?<![\w.$-])(?:exec|eval|execSync|system|Function|instance_eval)(?: ?\(| [$<A-Z])|\b(?:os\.(?:system|popen)|(?:pickle|marshal)\.loads?|runpy\.\w+|vm\.run\w+|\w+\)?\.execSync|child_process\W{0,3}\.exec)\(|shell ?= ?True/;
const INLINE_PROGRAM = /^(?:-[A-Za-z]{0,3}[ceE]|-p|--eval) +\\?(["'])/;
const LONGEST_PROGRAM = 4000;

/** Where a command gets the code that it runs. */
export type CodeSource = { from: "stdin" } | { from: "text" | "file"; words: readonly ShellWord[] };

/** Whether this program is a Bourne-like or other Unix shell. */
export function isShell(name: string): boolean {
  return SHELL.test(name);
}

/** Whether this program runs whatever code it is given. */
export function isInterpreter(name: string): boolean {
  return isShell(name) || INTERPRETER.test(name) || EVALUATORS.has(name) || name === "source";
}

/** Whether a program in Python, JavaScript, Perl or Ruby runs some text as code. */
export function evaluates(program: string): boolean {
  return EVALUATES.test(program);
}

/** Whether a program reads its standard input. */
export function readsInput(program: string): boolean {
  return READS_INPUT.test(program);
}

/** Where a shell, an interpreter, `eval` or `source` takes its code from; undefined for any other command. */
export function codeSourceOf(command: ShellCommand): CodeSource | undefined {
  const { name, args } = command;
  if (EVALUATORS.has(name))
    return args.length > 0 && name === "eval" ? { from: "text", words: args } : { from: "stdin" };
  if (name === "su" || name === "sudo") return loginSource(command);
  if (!isInterpreter(name) && name !== ".") return undefined;

  const shell = isShell(name);
  const inline = shell
    ? /^(?:-[a-z]*c[a-z]*|--command)$/
    : /^(?:-[A-Za-z]{0,3}[ceE]|-[pr]|--eval|--print|-[Cc]ommand)$/;
  for (let i = 0; i < args.length; i++) {
    const value = args[i]?.value ?? "";
    if (STDIN.has(value) || (shell && /^-[a-z]*s[a-z]*$/.test(value))) break;
    if (inline.test(value))
      return inlineSource(
        command,
        args.slice(i + 1).find((word) => word.value !== "--"),
      );
    if (value === "-m" && !shell && RUNNING_MODULE.test(args[i + 1]?.value ?? "")) break;
    if (/^(?:-m|--version$|--help$|--check$)/.test(value) && !(shell && value === "-m")) return undefined;
    if (shell && value === "-n") return undefined;
    if (VALUED_OPTION.test(value)) i++;
    else if (!/^[-+]/.test(value) && !(value === "run" && !shell)) return { from: "file", words: args.slice(i, i + 1) };
  }
  return name === "." && args.length === 0 ? undefined : { from: "stdin" };
}

function inlineSource({ name, wrappers }: ShellCommand, code: ShellWord | undefined): CodeSource {
  const fedByXargs = wrappers.includes("xargs") && /^(?:\{\}|%|@)$/.test(code?.value ?? "");
  if (!code || fedByXargs || STDIN.has(code.value) || RUNS_INPUT.test(code.value)) return { from: "stdin" };
  if (!isShell(name) && readsInput(code.value) && evaluates(code.value)) return { from: "stdin" };
  return { from: "text", words: [code] };
}

/** `su` and `sudo -s` start a shell. */
function loginSource(command: ShellCommand): CodeSource | undefined {
  const values = command.args.map((word) => word.value);
  if (command.name === "sudo")
    return values.some((value) => /^-[A-Z]*[si]$/.test(value)) ? { from: "stdin" } : undefined;
  const option = values.findIndex((value) => value === "-c" || value === "--command");
  return option < 0 ? { from: "stdin" } : inlineSource(command, command.args[option + 1]);
}

/** The program that an interpreter other than a shell is handed in quotes or as a here-document. */
export function inlineProgramOf({ name, args, redirects, parsed }: ShellCommand, text: string): string | undefined {
  if (isShell(name) || !/^(?:python|pypy|node|deno|bun|perl|ruby|php)/.test(name)) return undefined;
  const fed = redirects.find(({ operator }) => operator === "<<")?.target;
  // Outside parsed shell, quotes and here-documents do not group words, so the program is read from the text.
  if (fed) return parsed ? fed.value : text.slice(fed.end, fed.end + LONGEST_PROGRAM).split(`\n${fed.value}`, 1)[0];
  for (const [index, { start }] of args.slice(0, 4).entries()) {
    const [opener, quote = ""] = INLINE_PROGRAM.exec(text.slice(start, start + 20)) ?? [];
    if (!opener) continue;
    if (parsed) return args[index + 1]?.value;
    const rest = text.slice(start + opener.length, start + LONGEST_PROGRAM);
    return rest.split(new RegExp(`${opener.includes("\\") ? "" : "(?<!\\\\)"}${quote}`), 1)[0];
  }
  return undefined;
}
