import type { AuditFile, ShellCommand, Span } from "@skillyard/core";
import { withTilde } from "../../shell/command.js";
import { flaggingRule } from "./command-rule.js";
import { DELETERS, DELETING_CALLS, isVital, treesDeletedBy, treesDeletedByCall } from "./deletion.js";

/** Going to a folder and then deleting all that is there. */
const ENTER_AND_CLEAR =
  /\bcd(?: +([^\s;&|]{1,80}))? {0,4}(?:&&|;|\n)\s{0,16}(?:sudo )?rm(?: -[\w-]{0,20}){1,4} (?:\.\/)?[.*](?![^\s;&`"'])/g;

/** A deleting call in the one-line program that an interpreter is handed. */
const INLINE_CALL =
  /\b(?:python[\d.]{0,5} -c|node (?:-e|--eval)) [^\n]{0,200}?\b(?:rmtree|rm(?:dir)?Sync)\((?:[\w.]{0,20}expanduser\()?\\?["']([^"'\\]{1,80})/g;

function wipesIn({ text }: AuditFile, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)]
    .filter(([, folder = "~"]) => isVital(withTilde(folder.replace(/["']/g, ""))))
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

/** Without `-r` the subfolders stay, but `rm /etc/*` still takes all files. */
function clearsVitalFolder({ name, args, parsed }: ShellCommand): boolean {
  return parsed && name === "rm" && args.some(({ value }) => value.endsWith("/*") && isVital(value));
}

/** Deletes the root, the home folder or a system folder. */
export const wipeSystem = flaggingRule({
  id: "wipe_system",
  severity: "critical",
  description: "Deletes the root, the home folder or a system folder",
  consequence: "Your files, or the whole system, could be lost for good.",
  help: "Finds `rm -r`, `rm /etc/*`, `find -delete`, `rsync --delete`, `shutil.rmtree`, `fs.rm` and the like, aimed at `/`, `~` or a folder such as `/etc`. It flags in any file, unless a warning, a deny list or a script's comment or message only quotes it.",
  programs: DELETERS,
  // A search that runs `rm` is found by that word.
  companions: { find: ["-delete"], rsync: ["--del"] },
  keywords: DELETING_CALLS,
  command: (command) => treesDeletedBy(command)?.some(isVital) ?? clearsVitalFolder(command),
  spans: (file) => [...wipesIn(file, ENTER_AND_CLEAR), ...wipesIn(file, INLINE_CALL)],
  callSign: /\brm\b|rm(?:tree|dir|sync)|rimraf|remove_tree|fs-extra|deno\.remove/i,
  call: (call) => treesDeletedByCall(call)?.some(isVital) ?? false,
});
