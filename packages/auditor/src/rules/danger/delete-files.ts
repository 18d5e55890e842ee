import type { AuditFile } from "@skillyard/core";
import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";
import { DELETERS, DELETING_CALLS, isDisposable, treesDeletedBy, treesDeletedByCall } from "./deletion.js";

/** Any number of files, or one that the system needs. */
const SWEEPING = /(?:^|\/)\.?\*$|\$[@*(]|^\/(?:etc|boot|bin|sbin|usr|lib\w*|dev)\//;
const temporaries = new WeakMap<AuditFile, Set<string | undefined>>();

/** Spells out a leading variable that the script fills from `mktemp`. */
function withTemporary(path: string, file: AuditFile): string {
  const names =
    temporaries.get(file) ??
    new Set([...file.text.matchAll(/\b(\w{1,60})="?(?:\$\(|`)mktemp\b/g)].map(([, name]) => name));
  temporaries.set(file, names);
  return path.replace(/^\$\{?(\w+)\}?/, (variable, name: string) => (names.has(name) ? "/tmp/made" : variable));
}

function verdictOn(paths: readonly string[] | undefined): boolean | "harmless" {
  if (!paths) return false;
  return paths.length > 0 && paths.every(isDisposable) ? "harmless" : true;
}

/** Deletes files or folders. */
export const deleteFiles = informingRule({
  id: "delete_files",
  severity: "critical",
  description: "Deletes files or folders",
  consequence: "Files that you need could be lost, if the path is not the one that you expect.",
  help: "Finds `rm`, `find -delete`, `rsync --delete`, `shred`, `shutil.rmtree`, a recursive `fs.rm` and `rimraf`. An `rm` of single files is `medium`. Clearing a build or temporary folder is harmless.",
  programs: [...DELETERS, "shred"],
  keywords: DELETING_CALLS,
  command(command, file) {
    const plain = command.name === "rm" || command.name === "shred";
    const trees = treesDeletedBy(command);
    const paths = trees ?? (plain ? readOptions(command.args).operands : undefined);
    // What `find -exec` hands on is judged with the search itself.
    const verdict = !paths?.includes("{}") && verdictOn(paths?.map((path) => withTemporary(path, file)));
    const isFew =
      !trees &&
      command.name === "rm" &&
      !command.wrappers.includes("xargs") &&
      !paths?.some((path) => SWEEPING.test(path));
    return verdict === true && isFew ? "minor" : verdict;
  },
  call: (call) => verdictOn(treesDeletedByCall(call)),
});
