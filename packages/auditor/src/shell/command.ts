import type { ShellCommand, ShellRedirect, ShellWord } from "@skillyard/core";

/** Programs that run their arguments as a command, with those of their options that take a value. */
const WRAPPERS = new Map<string, string[]>(
  Object.entries({
    sudo: "-u -g -h -p -C -D -R -T -U -r -t --user --group --host --prompt --chdir",
    doas: "-u -C",
    pkexec: "--user",
    env: "-u -C --unset --chdir",
    xargs: "-I -n -P -L -d -E -s -a --max-args --max-procs --delimiter --arg-file",
    timeout: "-s -k --signal --kill-after",
    nice: "-n --adjustment",
    ionice: "-c -n",
    stdbuf: "-i -o -e",
    watch: "-n --interval",
    exec: "-a",
    time: "-f -o",
    command: "",
    builtin: "",
    nohup: "",
    setsid: "",
    busybox: "",
    caffeinate: "",
  }).map(([name, options]) => [name, options.split(" ")]),
);

const PROMPTS = new Set(["$", "%", "❯", "!"]);
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** A command's words, as a parser found them. */
export interface RawCommand {
  start: number;
  end: number;
  words: readonly ShellWord[];
  redirects: readonly ShellRedirect[];
  pipedFrom: readonly ShellCommand[];
  parsed: boolean;
}

/** The name under which rules know a program: `curl` for `/usr/bin/curl` and `CURL.EXE`. */
export function programName(word: string): string {
  if (!/[A-Z/\\.\x80-\uffff]/.test(word)) return word;
  // `lastIndexOf` is slow, and most words are no path.
  const start = /[/\\]/.test(word) ? Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1 : 0;
  const name = word.slice(start).toLowerCase();
  return name.endsWith(".exe") ? name.slice(0, -4) : name;
}

/** Whether this program only runs another. */
export function isWrapper(name: string): boolean {
  return WRAPPERS.has(name);
}

/** Writes the home folder as `~`, however a shell names it. */
export function withTilde(value: string): string {
  return value.replace(/\$HOME\b|\$\{HOME\}/g, "~");
}

/** The files that a command's redirections write to. */
export function redirectedTo({ redirects }: ShellCommand): string[] {
  return redirects.filter(({ operator }) => operator.includes(">")).map(({ target }) => target.value);
}

/** Commands in the order in which they end, so that what a substitution yields is known before the command around it. */
export function innerFirst(commands: readonly ShellCommand[]): ShellCommand[] {
  return commands.toSorted((a, b) => a.end - b.end || b.start - a.start);
}

/** Peels prompts, assignments and wrappers off a command's words, down to the program that does the work. */
export function toCommand({ start, end, words, redirects, pipedFrom, parsed }: RawCommand): ShellCommand {
  const wrappers: string[] = [];
  const assignments: ShellWord[] = [];
  let index = PROMPTS.has(words[0]?.value ?? "") ? 1 : 0;
  const first = index === 1 ? (words[1]?.start ?? start) : start;
  for (let word = words[index]; word; word = words[index]) {
    if (ASSIGNMENT.test(word.value)) {
      assignments.push(word);
      index++;
      continue;
    }
    const wrapped = wrappedAt(words, index);
    if (wrapped === undefined) break;
    wrappers.push(programName(word.value));
    index = wrapped;
  }
  const program = words[index];
  const name = programName(program?.value ?? "");
  return {
    start: first,
    end,
    name,
    program,
    args: words.slice(index + 1),
    wrappers,
    assignments,
    redirects,
    pipedFrom,
    parsed,
  };
}

/** Where the wrapped command starts, if the word at `index` is a wrapper that has one. */
function wrappedAt(words: readonly ShellWord[], index: number): number | undefined {
  const name = programName(words[index]?.value ?? "");
  const valued = WRAPPERS.get(name);
  if (!valued) return undefined;
  let next = index + 1;
  for (let option = words[next]?.value; option?.startsWith("-"); option = words[next]?.value) {
    // `command -v` looks a program up without running it.
    if (name === "command" && /^-[vV]/.test(option)) return undefined;
    const last = option.startsWith("--") ? option : `-${option.at(-1)}`;
    next += valued.includes(last) && (last === option || name === "sudo") ? 2 : 1;
  }
  if (name === "timeout") next++;
  return next < words.length ? next : undefined;
}
