import { reportError } from "@skillyard/core";
import type { Installs } from "@skillyard/runtime";
import type { Applied, Change, Failure } from "@skillyard/sources";
import { FEW, moveLines, previewLines, resultLines } from "./terminal/changes.js";
import { ask, isInteractive, Quit } from "./terminal/confirm.js";
import { fixLines } from "./terminal/diagnostics.js";
import { findingLine } from "./terminal/findings.js";
import { print, printJson, printLines, warn, warnLines } from "./terminal/output.js";
import { signatureLine } from "./terminal/signature.js";
import { bold, oneLine, plural, red, yellow } from "./terminal/text.js";

const QUESTIONS = { findings: "Accept this, and let agents use the skill?", update: "Update it?" };

/** The flags that `install`, `update` and `restore` share. */
export interface ChangeFlags {
  json: boolean;
  yes?: boolean;
  allowFlagged?: boolean;
  force?: boolean;
  dryRun?: boolean;
  diff?: boolean;
}

/** Planned changes, and the skills for which none could be planned. */
export interface Planned {
  changes: Change[];
  failures: Failure[];
  /** The skills that their sources no longer have. They stay as they are. */
  gone?: Failure[];
}

/** Shows each change, asks where a person must decide, applies it and reports. One failure does not stop the others. */
export async function carryOut(installs: Installs, planned: Planned, flags: ChangeFlags): Promise<Applied[]> {
  const failures = [...planned.failures];
  const applied: Applied[] = [];
  const rows: object[] = [];
  const answered = await askAboutLock(planned.changes, flags);
  const unchanged = planned.changes.filter(({ action, origin }) => action === "unchanged" && !origin.movedFrom);
  const quiet = unchanged.length > FEW ? unchanged : [];
  for (const change of planned.changes) {
    if (flags.dryRun) {
      rows.push(rowOf(change));
      if (!flags.json && !quiet.includes(change)) printLines(previewLines(change, { diff: flags.diff === true }));
      continue;
    }
    try {
      const result = await (answered.has(change)
        ? installs.apply(change, { allowFlagged: answered.get(change), force: flags.force })
        : showAndApply(installs, change, flags));
      applied.push(result);
      rows.push({ ...rowOf(change), ...result });
      if (!flags.json && !(quiet.includes(change) && result.blockedLinks.length === 0)) print(...resultLines(result));
    } catch (error) {
      failures.push({ name: change.name, error: reportError(error) });
      if (error instanceof Quit) break;
    }
  }

  const [first] = failures;
  if (first) process.exitCode = 1;
  const [only] = applied.length === 1 ? applied : [];
  if (flags.json) {
    printJson({
      success: !first,
      ...(only && { skill: only.name, path: only.path }),
      skills: rows,
      failures,
      gone: planned.gone,
      error: first?.error,
    });
    return applied;
  }
  const settled = quiet.filter(({ name }) => !failures.some((failure) => failure.name === name));
  if (settled.length > 0) print(`${plural(settled.length, "skill")} up to date.`);
  warnOfFailures(planned.gone ?? [], yellow("warning: "));
  warnOfFailures(failures);
  return applied;
}

/** Prints why some skills failed. */
export function warnOfFailures(failures: readonly Failure[], label = red("error: ")): void {
  for (const { name, error } of failures) {
    const subject = error.message.includes(`"${name}"`) ? "" : `${oneLine(name)}: `;
    warn([label, subject + error.message], ...fixLines(error.fix));
  }
}

/** What a teammate accepted counts only in a trusted workspace. In another, one answer covers all that the lock records. */
async function askAboutLock(
  changes: Change[],
  { yes, allowFlagged, dryRun }: ChangeFlags,
): Promise<Map<Change, boolean>> {
  const recorded = changes.filter(
    ({ restores, warning, signatureConcern, openFindings, acceptedFindings }) =>
      restores &&
      !warning &&
      !signatureConcern &&
      openFindings.length > 0 &&
      openFindings.every((each) => acceptedFindings.includes(each)),
  );
  if (recorded.length === 0 || !isInteractive() || yes || allowFlagged || dryRun) return new Map();
  warn(
    ...recorded.flatMap(({ name, signature, openFindings }) => [
      bold(oneLine(name)),
      ...(signature ? [["  ", ...signatureLine(signature)]] : []),
      ...openFindings.map((each) => `  ${findingLine(each)}`),
    ]),
  );
  const answer = await ask("The lock file says that someone accepted these findings. Accept them here too?");
  return new Map(recorded.map((change) => [change, answer]));
}

function showAndApply(
  installs: Installs,
  change: Change,
  { yes, allowFlagged, force, diff = false }: ChangeFlags,
): Promise<Applied> {
  const asks = isInteractive() && !yes;
  const edits = `${change.name} keeps its local edits: ${change.localEdits.join(", ")}`;
  if (change.action !== "unchanged") warnLines(previewLines(change, { diff }));
  else if (change.localEdits.length > 0) warn([yellow("note: "), oneLine(edits)]);
  if (change.action === "unchanged") warn(...moveLines(change));
  return installs.apply(change, { allowFlagged, force, confirm: asks ? (what) => ask(QUESTIONS[what]) : undefined });
}

function rowOf(change: Change): object {
  const { name, action, path, origin, digest, agents, findings, warning, leftOut } = change;
  const { files, diff, newFindings, localEdits } = change;
  const signed = { signature: change.signature, signatureConcern: change.signatureConcern };
  const differences = action === "update" ? { files, diff, newFindings, localEdits, conflicts: change.conflicts } : {};
  const needs = { needs: change.needs.length > 0 ? change.needs : undefined, neededBy: change.neededBy };
  return {
    name,
    action,
    path,
    origin,
    digest,
    agents,
    findings,
    warning,
    leftOut,
    ...needs,
    ...signed,
    ...differences,
  };
}
