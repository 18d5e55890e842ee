import { basename, resolve } from "node:path";
import { expandHome } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import type { Layout } from "./layout.js";
import { entryAt } from "./real-paths.js";
import { remedyFor, type WriteRemedy } from "./write-remedy.js";

/** A permission that a confined program turned out to lack. */
export interface Lack extends WriteRemedy {
  permission: "read" | "write" | "network";
  /** The path or the host, where it is known. */
  target?: string | undefined;
  /** The program did not name it, but is known to keep its login there. */
  guessed?: boolean | undefined;
}

const REFUSED_WRITE = /read-only file ?system|EROFS|resource busy|EBUSY/i;
const REFUSED_PATH =
  /no such file|not found|(?:not|n't) exist|nonexistent|ENOENT|denied|EACCES|is a directory|EISDIR|can(?:not|'t) (?:open|connect)/i;
const NO_NETWORK =
  /ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONNREFUSED|could(?: not|n't) (?:resolve|connect)|name resolution|name or service not known|network is unreachable|connection refused|failed to connect|fetch failed/i;
const QUOTED = /['"‘“]([^'"‘’“”\n]+)['"’”]/g;
const BARE = /(?<![\w:/])~?\/[^\s'":,;()]+/g;
// As shells write it: `run.sh: line 2: out.txt: Read-only file system`.
const BEFORE_THE_CAUSE = /([^\s:'"’]+): [^:]+$/;
const SCRIPT_AND_LINE = /^[^:]+: (?:line )?\d+: /;
const READ_CHARACTERS = 20_000;
const MOST = 3;

/** Reads from a failed program's output which of the sandbox's limits it met. The kernel tells no one else. */
export function lacksIn(
  output: string,
  layout: Layout,
  { command, home, hasNetwork }: { command: string; home: string; hasNetwork: boolean },
): Lack[] {
  const { mounts, cwd, stores } = layout;
  const text = output.slice(-READ_CHARACTERS);
  const lacks = new Map<string | undefined, Lack>();
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    const isWrite = REFUSED_WRITE.test(line);
    if (!isWrite && !REFUSED_PATH.test(line)) continue;
    const paths = pathsIn(line.replace(SCRIPT_AND_LINE, "")).map((path) =>
      realPathOf(resolve(cwd, expandHome(path, home))),
    );
    const hidden = paths.find((path) => !mounts.shows(path) && (entryAt(path) || mounts.accessAt(path) === "hidden"));
    const target = isWrite ? paths.find((path) => mounts.accessAt(path) !== "write") : hidden;
    // Python names the call in the lines above its error.
    const said = lines.slice(/^\w+Error: \[/.test(line) ? Math.max(index - 2, 0) : index, index + 1).join("\n");
    const toWrite = (): Lack => ({ permission: "write", target, ...(target && remedyFor(target, said, layout, home)) });
    if (isWrite) lacks.set(target, toWrite());
    // A hidden path that is absent outside too was to be written, if the sandbox made the folder up.
    else if (target && (entryAt(target) || !entryAt(mounts.topOf(target))))
      lacks.set(target, entryAt(target) ? { permission: "read", target } : toWrite());
  }
  if (lacks.size > 1) lacks.delete(undefined);
  if (!hasNetwork && NO_NETWORK.test(text)) lacks.set("network", { permission: "network" });
  if (lacks.size > 0) return [...lacks.values()].slice(0, MOST);

  const said = new Set([basename(command), ...text.split(/[^\w./]+/).map((word) => word.split(".")[0])]);
  return stores
    .filter(({ path, programs }) => programs?.some((name) => said.has(name)) && !mounts.shows(realPathOf(path)))
    .map(({ path }) => ({ permission: "read", target: path, guessed: true }));
}

/** A lack in a sentence. */
export function sentenceFor({ permission, target, guessed }: Lack): string {
  if (guessed) return `The sandbox hides ${target}: if it needs the login there, it lacks the permission to read that.`;
  if (permission !== "network") return `It lacks the permission to ${permission} ${target ?? "where it tried to"}.`;
  return target ? `It lacks the network permission for ${target}.` : "It lacks the permission to use the network.";
}

/** The likeliest come first. */
function pathsIn(line: string): string[] {
  const quoted = [...line.matchAll(QUOTED)].flatMap(([, path]) => path ?? []).reverse();
  const last = BEFORE_THE_CAUSE.exec(line)?.[1];
  const paths = [
    ...quoted,
    ...(last && !/^E[A-Z]+$|Error$/.test(last) ? [last] : []),
    ...(line.match(BARE) ?? []).reverse(),
  ];
  return paths.filter((path) => path.length < 1024 && !/\p{Cc}/u.test(path));
}
