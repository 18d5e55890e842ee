import { type Finding, SEVERITIES } from "@skillyard/core";
import type { Applied, Change, FileChange } from "@skillyard/sources";
import { shortPath } from "./diagnostics.js";
import { diffLines } from "./diff.js";
import { findingLine, isNotable } from "./findings.js";
import { signatureLabel } from "./signature.js";
import { bold, oneLine, plural, red, type Text, yellow } from "./text.js";

/** More lines of one kind than this are counted instead. */
export const FEW = 5;

const DONE = { install: "Installed", update: "Updated", unchanged: "Up to date:" };

/** What a change would do, and what a person should know before agreeing. */
export function previewLines(change: Change, { diff }: { diff: boolean }): Text[] {
  const { name, action, origin, warning, localEdits, signature, signatureConcern, leftOut = [] } = change;
  const pin = origin.commit?.slice(0, 12) ?? origin.version;
  const from = origin.source === "embedded" ? "the catalog" : `${origin.location}${pin ? ` at ${pin}` : ""}`;
  if (action === "unchanged") return [[bold(oneLine(name)), " is up to date."], ...moveLines(change)];
  // What was accepted before is not shown again.
  const isShown = (finding: Finding): boolean =>
    change.newFindings.includes(finding) || change.openFindings.includes(finding);
  const shown = action === "update" ? change.findings.filter(isShown) : change.findings;
  const notable = shown.filter(isNotable);
  const notes = notable
    .filter(({ flags }) => !flags)
    .sort((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
  // All that flag are listed, and the gravest of the others.
  const listed = diff ? notable : notable.filter((each) => notes.indexOf(each) < FEW);
  return [
    [bold(oneLine(name)), `: ${action} from ${oneLine(from)}`],
    ...(signature ? [["  signature ", signatureLabel(signature)]] : []),
    ...moveLines(change),
    ...(change.neededBy ? [`  needed by ${change.neededBy}`] : []),
    ...(action === "update" ? fileLines(change.files, diff) : []),
    ...(change.patch === undefined || change.conflicts
      ? []
      : [change.patch ? "  your patch is kept" : "  your patch is no longer needed"]),
    ...(diff && action === "update" ? diffLines(change.diff) : []),
    ...listed.map((finding) => {
      const isNew = action === "update" && change.newFindings.includes(finding);
      return [
        "  ",
        change.openFindings.includes(finding) ? red("flags: ") : yellow(finding.flags ? "accepted: " : "note: "),
        isNew ? "(new) " : "",
        findingLine(finding),
      ];
    }),
    ...(notable.length > listed.length
      ? [
          `  and ${plural(notable.length - listed.length, "more note")}, which ${action === "update" ? "--diff" : "skillyard audit"} shows`,
        ]
      : []),
    ...(change.conflicts
      ? [
          [
            "  ",
            red("conflicts with your patch: "),
            oneLine([...new Set(change.conflicts.map(({ path }) => path))].join(", ")),
          ],
        ]
      : []),
    ...leftOut.map((path) => `  left out ${oneLine(path)} (it may hold secrets, and git does not track it)`),
    ...(warning ? [["  ", red("warning: "), oneLine(warning)]] : []),
    ...(signatureConcern ? [["  ", red("warning: "), oneLine(signatureConcern)]] : []),
    ...(change.lacksRequiredSignature ? [["  ", red("refused: "), "a verified signature is required"]] : []),
    ...(localEdits.length > 0 ? [["  ", yellow("edited here: "), oneLine(localEdits.join(", "))]] : []),
  ];
}

/** Counts changed files by kind. */
export function countsOf(files: readonly FileChange[]): string {
  return (["changed", "added", "removed"] as const)
    .map((kind) => ({ kind, count: files.filter(({ change }) => change === kind).length }))
    .flatMap(({ kind, count }) => (count > 0 ? `${plural(count, "file")} ${kind}` : []))
    .join(", ");
}

/** Where a skill has moved within its source, if it has. */
export function moveLines({ name, origin: { movedFrom, path = "." } }: Change): string[] {
  return movedFrom ? [`  ${oneLine(`${name} has moved upstream, from ${movedFrom} to ${path}`)}`] : [];
}

function fileLines(files: readonly FileChange[], all: boolean): string[] {
  if (!all && files.length > FEW) return [`  ${countsOf(files)}; --diff shows them`];
  return files.map((file) => `  ${file.change} ${oneLine(file.path)}`);
}

/** What a change did. */
export function resultLines({ name, action, path, backup, links, blockedLinks }: Applied): Text[] {
  return [
    `${DONE[action]} ${oneLine(name)} (${shortPath(path)})`,
    ...links.map((link) => `  linked from ${shortPath(link)}`),
    ...blockedLinks.map(
      (link) => `  not linked from ${shortPath(link)}: move what is there, then run skillyard restore`,
    ),
    ...(backup ? [`  what was there is kept in ${backup}`] : []),
  ];
}
