import { reportError } from "@skillyard/core";
import type { Installs } from "@skillyard/runtime";
import type { Failure, OutdatedSkill } from "@skillyard/sources";
import type { Command } from "commander";
import { warnOfFailures } from "../changes.js";
import { defineAtSite, openInstalls } from "../open-installs.js";
import { countsOf } from "../terminal/changes.js";
import { ask, isInteractive } from "../terminal/confirm.js";
import { shortPath } from "../terminal/diagnostics.js";
import { diffLines } from "../terminal/diff.js";
import { findingLine, isNotable } from "../terminal/findings.js";
import { print, printJson, printLines, warn } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { green, oneLine, plural, red, yellow } from "../terminal/text.js";

/** Adds `outdated`, `patch`, `verify` and `uninstall`. */
export function addUpkeepCommands(program: Command): void {
  defineAtSite(program, "outdated [name...]", "list the locked skills that are behind, moved or gone upstream", [
    "outdated",
  ]).action(outdated);

  defineAtSite(program, "patch <name>", "record your edits to an installed skill, so that they are kept and shared", [
    "patch pdf",
  ])
    .option("--dry-run", "show the patch, and write nothing")
    .option("-y, --yes", "do not ask; this never accepts findings or a signature")
    .option("--allow-flagged", "accept the audit's findings, and that the edits break a signature")
    .action(patch);

  defineAtSite(program, "verify", "check the installed skills against the lock file, offline", ["verify"]).action(
    verify,
  );

  defineAtSite(program, "uninstall <name...>", "remove installed skills", ["uninstall pdf jq"])
    .aliases(["remove", "rm"])
    .option("--force", "remove local edits too, and keep a backup")
    .option("-y, --yes", "accepted for scripts; nothing is asked")
    .action(uninstall);
}

async function outdated(names: string[], _: unknown, command: Command): Promise<void> {
  const { installs, flags, stop } = await openInstalls(command);
  const report = await installs.outdated(names).finally(stop);
  const failures = report.skills.flatMap(({ name, state, error }) =>
    error && state === "unknown" ? { name, error } : [],
  );
  if (failures.length > 0) process.exitCode = 1;
  if (flags.json) return printJson(report);
  const rows = report.skills
    .filter(({ state }) => state !== "unknown")
    .map((skill) => [skill.name, skill.state, noteOn(skill)]);
  if (rows.length > 0) print(...table(["NAME", "STATE", "UPSTREAM"], rows));
  else if (failures.length === 0) print("No locked skill is behind its source.");
  for (const { location, newSkills } of report.sources) print(oneLine(`New in ${location}: ${newSkills.join(", ")}`));
  warnOfFailures(failures);
}

function noteOn({ state, latest, files, newFindings, conflicts }: OutdatedSkill): string {
  if (state === "gone") return "its source no longer has it";
  const notable = newFindings.filter(isNotable);
  const flagging = notable.some(({ flags }) => flags) ? " (flagged)" : "";
  const parts = [
    state === "moved" && `now at ${latest?.path ?? latest?.location}`,
    notable.length > 0 && plural(notable.length, "new finding") + flagging,
    conflicts && "conflicts with your patch",
    countsOf(files),
  ];
  return parts.filter(Boolean).join("; ");
}

async function patch(wanted: string, _: unknown, command: Command): Promise<void> {
  const { installs, flags, stop } = await openInstalls(command);
  const change = await installs.planPatch(wanted).finally(stop);
  const { name, files, diff, digest, findings, openFindings, signatureConcern } = change;
  if (!flags.json) {
    if (flags.dryRun) printLines(diffLines(diff));
    warn(...openFindings.map((finding) => [red("flags: "), findingLine(finding)]));
    if (signatureConcern) warn([red("warning: "), oneLine(signatureConcern)]);
  }
  const asks = isInteractive() && !flags.yes;
  const confirm = async (what: string): Promise<boolean> =>
    what === "update" || ask("Accept this, and record the edits?");
  const applied = flags.dryRun
    ? undefined
    : await installs.apply(change, { allowFlagged: flags.allowFlagged, confirm: asks ? confirm : undefined });
  const file = applied?.patch;
  if (flags.json) printJson({ success: true, skill: name, patch: file, digest, files, diff, findings });
  else if (!diff)
    print(`${name} has no edits${applied?.action === "update" ? " any more, so its patch is removed" : ""}.`);
  else if (file)
    print(
      `Recorded in ${shortPath(file)}: ${countsOf(files)}.${installs.site.global ? "" : " Commit it with the lock file."}`,
    );
}

async function verify(_: unknown, command: Command): Promise<void> {
  const { installs, flags } = await openInstalls(command);
  const report = await installs.verify();
  if (!report.ok) process.exitCode = 1;
  if (flags.json) return printJson(report);
  const wrong = report.skills.filter(({ state }) => state !== "ok");
  for (const { name, state, files, error } of wrong) {
    print(
      [red(`${state}: `), oneLine(name)],
      ...(state === "modified" ? files : []).map(({ change, path }) => `  ${change} ${oneLine(path)}`),
      ...(error ? [`  ${oneLine(`${error.message} ${error.fix}`)}`] : []),
    );
  }
  if (report.unlocked.length > 0) print(oneLine(`Not in the lock file: ${report.unlocked.join(", ")}`));
  const count = `${report.skills.length - wrong.length} of ${plural(report.skills.length, "locked skill")} as locked.`;
  const advice =
    ' "skillyard restore" brings them back; with --force it replaces edits, and keeps a backup. "skillyard patch NAME" keeps edits.';
  print(report.ok ? green(count) : count + (wrong.some(({ error }) => !error) ? advice : ""));
}

async function uninstall(given: string[], _: unknown, command: Command): Promise<void> {
  const { installs, flags } = await openInstalls(command);
  const names = [...new Set(given)];
  const removed: Awaited<ReturnType<Installs["uninstall"]>>[] = [];
  const failures: Failure[] = [];
  for (const name of names) {
    try {
      removed.push(await installs.uninstall(name, flags));
    } catch (error) {
      if (names.length === 1) throw error;
      failures.push({ name, error: reportError(error) });
      process.exitCode = 1;
    }
  }
  warn(...removed.flatMap(({ warnings = [] }) => warnings.map(oneLine)));
  const rows = removed.map(({ name, backup, neededBy = [] }) => {
    const remaining = neededBy.filter((other) => !removed.some((each) => each.name === other));
    return { name, backup, neededBy: remaining.length > 0 ? remaining : undefined };
  });
  if (flags.json) {
    const [{ name: skill = "", ...rest } = {}] = rows;
    const several = { success: failures.length === 0, skills: rows, failures, error: failures[0]?.error };
    return printJson(
      names.length > 1 ? several : { success: true, skill, message: `skill "${skill}" uninstalled`, ...rest },
    );
  }
  for (const { name, backup, neededBy } of rows) {
    print(`Uninstalled ${oneLine(name)}${backup ? `; a copy is kept in ${backup}` : ""}`);
    if (neededBy) warn([yellow("note: "), oneLine(`${name} is needed by ${neededBy.join(", ")}`)]);
  }
  warnOfFailures(failures);
}
