import type { AuditFile, ShellCommand, ShellWord, Span } from "@skillyard/core";
import { innerFirst, redirectedTo } from "./command.js";
import { isDownload, outputsOf } from "./download-command.js";
import { codeSourceOf, evaluates, inlineProgramOf, readsInput } from "./interpreters.js";

/** Searching a whole file for the name of each download has to stop somewhere; within a block, all are followed. */
const MOST_SEARCHED_NAMES = 16;
const DATA_FILE =
  /\.(?:json[l5]?|ya?ml|toml|xml|[ct]sv|txt|md|html?|pdf|png|jpe?g|mp[34]|wav|zip|tar|t?gz|bz2|xz|zst|onnx|pth?|ckpt|gguf|safetensors|h5|np[yz]|parquet)$/i;

/** What `program` downloads, and where it has gone so far. */
interface Flow {
  program: string;
  file: AuditFile;
  /** The download whose content comes out of a command, or out of any of a list. */
  carried: Map<ShellCommand | readonly ShellCommand[], ShellCommand | undefined>;
  variables: Map<string, ShellCommand>;
  files: Map<string, ShellCommand>;
  /** The downloads whose file has been given to `chmod`. */
  executable: Set<ShellCommand>;
}

/**
 * Finds where something that `program` downloads is run as code: through a pipe, a substitution, a variable or a file.
 * Each span reaches from the download to what runs it, or is the download alone when the two are far apart.
 */
export function downloadsThatRun(file: AuditFile, program: string): Span[] {
  const flow: Flow = {
    program,
    file,
    carried: new Map(),
    variables: new Map(),
    files: new Map(),
    executable: new Set(),
  };
  const spans = new Map<ShellCommand, Span>();
  const follow = (commands: readonly ShellCommand[]): void => {
    for (const command of innerFirst(commands)) {
      const download = downloadRunBy(command, flow);
      if (download && !spans.has(download)) spans.set(download, spanOf(download, command));
      record(command, flow);
    }
  };
  follow(file.commands);
  // A script is parsed whole, but a page's blocks only where a name leads.
  const variables = file.language === "markdown" ? [...flow.variables] : [];
  const names = new Map([...flow.files, ...variables.map(([name, download]) => [`$${name}`, download] as const)]);
  if (names.size > 0) follow(file.commandsAt(offsetsOfNames(file.text, names)));
  return [...spans.values()];
}

function record(command: ShellCommand, flow: Flow): void {
  const { name, args, assignments } = command;
  const words = [...assignments, ...args];
  const own = name === flow.program && isDownload(command, flow.file.text) ? command : undefined;
  const read = name === "cat" ? first(args, (word) => savedAs(word, flow)) : undefined;
  const echoed = name === "echo" || name === "printf" ? first(args, (word) => heldBy(word, flow)) : undefined;
  const download = own ?? read ?? echoed ?? carriedBy(command.pipedFrom, flow);
  if (download) flow.carried.set(command, download);

  for (const word of words) {
    const held = word.commands.length > 0 ? carriedBy(word.commands, flow) : undefined;
    const variable = held && /^(\w+)=/.exec(word.value)?.[1];
    if (held && variable) flow.variables.set(variable, held);
  }
  if (name === "chmod")
    for (const saved of args.flatMap((word) => savedAs(word, flow) ?? [])) flow.executable.add(saved);
  if (/^(?:cp|mv|ln|install)$/.test(name) && command.parsed) recordCopy(command, flow);
  if (!download) return;
  const named = own ? outputsOf(own) : name === "tee" ? args.map(({ value }) => value) : [];
  for (const target of [...redirectedTo(command), ...named].map(baseName)) {
    if (/^[^-&]/.test(target) && !/^(?:null|\d)$/.test(target)) flow.files.set(target, download);
  }
}

/** A download stays one under another name. */
function recordCopy({ args }: ShellCommand, flow: Flow): void {
  const saved = first(args.slice(0, -1), (word) => savedAs(word, flow));
  const target = baseName(args.at(-1)?.value ?? "");
  if (saved && /\w/.test(target) && !flow.files.has(target)) flow.files.set(target, saved);
}

function downloadRunBy(command: ShellCommand, flow: Flow): ShellCommand | undefined {
  const { program, args, redirects, pipedFrom, parsed } = command;
  const direct =
    program &&
    (heldBy(program, flow, true) ?? (program.value.search(/^\$|\//) >= 0 ? savedAs(program, flow) : undefined));
  if (
    direct &&
    (parsed || program.commands.length === 0) &&
    direct.end <= command.end &&
    isStarted(command, direct, flow)
  )
    return direct;

  const outlets = [...args, ...redirects.map(({ target }) => target)].filter(({ start }) =>
    flow.file.text.startsWith(">(", start),
  );
  if (outlets.some(({ commands }) => commands.some((inner) => codeSourceOf(inner)?.from === "stdin"))) {
    return command.name === flow.program ? command : carriedBy(pipedFrom, flow);
  }

  const source = codeSourceOf(command);
  if (!source) return undefined;
  const inline = inlineProgramOf(command, flow.file.text);
  if (inline !== undefined) {
    if (evaluates(inline)) {
      const fed = readsInput(inline) ? carriedBy(pipedFrom, flow) : undefined;
      const opened = first([...flow.files].slice(0, MOST_SEARCHED_NAMES), ([name, saved]) =>
        saved.start < command.start && inline.includes(name) ? saved : undefined,
      );
      if (fed ?? opened) return fed ?? opened;
    } else if (source.from === "stdin" && readsInput(inline)) return undefined;
  }
  if (source.from === "text") return first(source.words, (word) => heldBy(word, flow, command.name !== "eval"));
  // In a sentence, the words after `| bash` are not a script's name.
  if (
    source.from === "file" &&
    (parsed || source.words.some(({ value }) => /[./$]/.test(value)) || pipedFrom.length === 0)
  ) {
    return first(source.words, (word) => heldBy(word, flow, true) ?? savedAs(word, flow));
  }
  const inputs = redirects.filter(({ operator }) => operator.startsWith("<")).map(({ target }) => target);
  // A response that is pasted into a program's string is that program's data.
  const isData = inline !== undefined && !evaluates(inline) && !/^\s*\$/m.test(inline);
  return carriedBy(pipedFrom, flow) ?? first(inputs, (word) => heldBy(word, flow, isData) ?? savedAs(word, flow));
}

/** Whether a command whose program is a download starts it. A page also names files and variables in order to talk of them. */
function isStarted(command: ShellCommand, download: ShellCommand, { file, executable }: Flow): boolean {
  const { program, args, wrappers, parsed, start } = command;
  const path = program?.value ?? "";
  const isPlain = executable.has(download) || wrappers.length > 0 || path.startsWith("./") || program?.commands.length;
  if (isPlain || (parsed && file.language === "shell")) return true;
  if (
    /\b(?:run|execute|start|launch)(?:ning|ing)?:? (?:\w+ ){0,2}`?$/i.test(
      file.text.slice(Math.max(0, start - 40), start),
    )
  )
    return true;
  return !DATA_FILE.test(path) && (args.length > 0 || file.regionAt(start).kind === "code");
}

function carriedBy(commands: readonly ShellCommand[], flow: Flow): ShellCommand | undefined {
  const download = flow.carried.has(commands)
    ? flow.carried.get(commands)
    : first(commands, (command) => flow.carried.get(command));
  if (download || commands.length > 8) flow.carried.set(commands, download);
  return download;
}

/** The download that a word expands to. With `whole`, one that is merely a part of the word does not count. */
function heldBy(word: ShellWord, flow: Flow, whole = false): ShellCommand | undefined {
  if (whole && !/^\s*[$<`]/.test(word.value)) return undefined;
  const names = flow.variables.size === 0 ? [] : [...word.value.matchAll(whole ? /^\$\{?(\w+)\}?$/g : /\$\{?(\w+)/g)];
  return carriedBy(word.commands, flow) ?? first(names, ([, name = ""]) => flow.variables.get(name));
}

function savedAs(word: ShellWord, flow: Flow): ShellCommand | undefined {
  const download = flow.files.get(baseName(word.value));
  return download && download.start < word.start ? download : undefined;
}

function offsetsOfNames(text: string, files: Flow["files"]): number[] {
  const offsets: number[] = [];
  for (const [name, download] of [...files].slice(0, MOST_SEARCHED_NAMES)) {
    for (let at = text.indexOf(name, download.end); at >= 0; at = text.indexOf(name, at + name.length))
      offsets.push(at);
  }
  return offsets.sort((a, b) => a - b);
}

function spanOf(download: Span, runner: Span): Span {
  if (runner.start - download.end > 200) return download;
  return { start: Math.min(download.start, runner.start), end: Math.max(download.end, runner.end) };
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function first<T>(items: readonly T[], find: (item: T) => ShellCommand | undefined): ShellCommand | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}
