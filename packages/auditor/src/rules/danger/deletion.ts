import { posix } from "node:path";
import type { ShellCommand } from "@skillyard/core";
import { argumentsOf, type Call, itemsOf, readOptions, textOf } from "../../kit.js";

/** The programs that delete whole folders. */
export const DELETERS = ["rm", "find", "rimraf", "remove-item", "rd", "rmdir", "rsync"];
/** A part of the name of each function that deletes whole folders. */
export const DELETING_CALLS = ["rmtree", "remove_tree", "rmsync", "rmdirsync", "rimraf", "fs-extra", "deno.remove"];

const HOME =
  /^(?:\$\{HOME[:?-][^}]*\}|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%|~[a-z]\w*|\/(?:home|Users)\/[^/]+)(?=\/|$)/i;
const VITAL =
  /^(?:|\/(?:bin|boot|dev|etc|home|lib(?:32|64)?|opt|proc|root|sbin|srv|sys|usr(?:\/(?:s?bin|lib(?:64)?|local|share))?|var(?:\/lib)?|System|Library|Users|Applications|Volumes|private|Windows))$/;
const DISPOSABLE =
  /^(?:dist|build|out|target|coverage|node_modules|__pycache__|\.?(?:tmp|temp|cache|venv)|\.(?:next|nuxt|turbo|tox|\w+[_-]cache)|[^/]*\.(?:egg-info|pyc|tmp|o)|\$\{?(?:\w*_)?(?:te?mp|build|dist)_?(?:dir|file|path|folder|root)?\w?\}?)$/i;
const SCRATCH = /^\$\(mktemp\b|^\/var\/(?:lib\/apt\/lists|folders|tmp)\/./;
/** A `cache` or `build` here is a service's, and not the script's own. */
const SYSTEM_FOLDER = /^\/(?:var|etc|usr|srv|opt)\//;
const NARROWING =
  /^-(?:i?(?:name|path|regex|wholename)|[acm](?:time|min)|newer\w*|size|empty|user|group|perm|lname|xtype)$/;
const RSYNC_VALUED = ["-e", "-f", "--rsh", "--filter", "--exclude", "--include", "--exclude-from", "--include-from"];

/** Whether a path is the root, a home folder or a system folder, or everything in one. */
export function isVital(path: string): boolean {
  const rooted = path
    .replaceAll("\\", "/")
    .replace(/^[A-Z]:/i, "/")
    .replace(HOME, "~")
    .replace(/^~\.?(?=\/|$)/, "/home/~");
  if (!rooted.startsWith("/") || rooted.length > 200) return false;
  const [, lead, list] = /^([^{]*)\{([^{}]*,[^{}]*)\}/.exec(rooted) ?? [];
  const paths = list ? list.split(",").map((item) => lead + item + rooted.slice(rooted.indexOf("}") + 1)) : [rooted];
  return paths.some((one) =>
    VITAL.test(
      posix
        .normalize(one)
        .replace(/(?:\/(?:\.?\*+|\*\.\*|\.\[!\.\]\*)?)+$/, "")
        .replace(/\/~$/, ""),
    ),
  );
}

/** Whether a path lies in a temporary folder or in one that a build makes. */
export function isDisposable(path: string): boolean {
  const parts = path.split("/");
  return (
    !parts.includes("..") &&
    (SCRATCH.test(path) || (!SYSTEM_FOLDER.test(path) && parts.some((part) => DISPOSABLE.test(part))))
  );
}

/** The folders that a command deletes with all they hold; undefined if it does no such thing. */
export function treesDeletedBy(command: ShellCommand): string[] | undefined {
  const { name, args, parsed } = command;
  const words = args.map(({ value }) => value);
  if (name === "find") return treesFound(words);
  if (name === "rsync") return treesMirrored(command);
  const options = readOptions(args);
  if (name === "rm" && command.wrappers.includes("xargs") && options.operands.length === 0) return treesPiped(command);
  const recursive =
    name === "rimraf" ||
    (name === "rd" || name === "rmdir"
      ? words.some((word) => /^\/s$/i.test(word))
      : options.has("-r", "-R") || words.some((word) => /^--r[a-z]*$/.test(word) && "--recursive".startsWith(word)));
  if (!recursive) return undefined;
  // In a sentence, the command ends at the first plain word after a path.
  const end = parsed ? -1 : options.operands.findIndex((word, index) => index > 0 && !/^[/~$]/.test(word));
  // There, a placeholder or a substitution is a word of its own even where it continues a path.
  const continued = new Set(
    args.filter((word, at) => !parsed && args[at + 1]?.start === word.end).map(({ value }) => value),
  );
  return options.operands.slice(0, end < 0 ? undefined : end).filter((word) => !continued.has(word));
}

/** With a source that ends in a slash, `rsync --delete` clears the target of all that the source lacks. */
function treesMirrored({ args, parsed }: ShellCommand): string[] | undefined {
  const options = readOptions(args, RSYNC_VALUED);
  const deletes = args.some(({ value }) => /^--del(?:ete(?:-\w+)?)?$/.test(value)) && !options.has("-n", "--dry-run");
  const [source = "", target] = options.operands.slice(-2);
  return parsed && deletes && target !== undefined && /(?:\/|(?:^|\/)\.)$/.test(source) ? [target] : undefined;
}

/** What `xargs rm` is fed, where that is a plain list or a search that nothing filters on its way. */
function treesPiped({ pipedFrom }: ShellCommand): string[] {
  const [source, ...others] = pipedFrom;
  if (!source || others.length > 0) return [];
  if (source.name === "echo") return readOptions(source.args).operands;
  return source.name === "find" ? (treesFound([...source.args.map(({ value }) => value), "-delete"]) ?? []) : [];
}

/** A search with a test deletes only what passes it, which is told as a path below the starting point. */
function treesFound(words: readonly string[]): string[] | undefined {
  const deletes = words.some(
    (word, at) => word === "-delete" || (/^-exec/.test(word) && /(?:^|\/)rm$/.test(words[at + 1] ?? "")),
  );
  if (!deletes) return undefined;
  const rest = words.filter((word) => !/^-[HLP]$/.test(word));
  const roots = rest.slice(
    0,
    rest.findIndex((word) => /^[-(!]/.test(word)),
  );
  const test = rest.findIndex((word) => NARROWING.test(word));
  const below = test < 0 ? "" : `/${/name$/.test(rest[test] ?? "") ? rest[test + 1] : "some"}`;
  return (roots.length > 0 ? roots : ["."]).map((root) => root + below);
}

/** The folders that a call deletes with all they hold; undefined if it does no such thing. */
export function treesDeletedByCall(call: Call): string[] | undefined {
  const deletes =
    /(?:^|\.)(?:rmtree|remove_tree)$|^rimraf(?:Sync|\.\w+)?$|^fs-extra\.(?:remove|emptyDir)(?:Sync)?$/.test(
      call.name,
    ) ||
    (/(?:^|\.)rm(?:dir)?(?:Sync)?$|^Deno\.remove/.test(call.name) &&
      /\brecursive\b(?!["']?: *false)/.test(call.argumentText.slice(0, 2000)));
  if (!deletes) return undefined;
  const [target = []] = argumentsOf(call);
  return itemsOf(target, call) ?? [textOf(target, call)];
}
