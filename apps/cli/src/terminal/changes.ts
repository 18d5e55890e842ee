import type { Finding } from "@skillyard/core";
import type { Applied, Change } from "@skillyard/sources";
import { shortPath } from "./diagnostics.js";
import { diffLines } from "./diff.js";
import { findingLine, isNotable } from "./findings.js";
import { signatureLabel } from "./signature.js";
import { bold, oneLine, red, type Text, yellow } from "./text.js";

const DONE = { install: "Installed", update: "Updated", unchanged: "Up to date:" };

/** What a change would do, and what a person should know before agreeing. */
export function previewLines(change: Change, { diff }: { diff: boolean }): Text[] {
  const { name, action, origin, warning, localEdits, signature, signatureConcern, leftOut = [] } = change;
  const pin = origin.commit?.slice(0, 12) ?? origin.version;
  const from = origin.source === "embedded" ? "the catalog" : `${origin.location}${pin ? ` at ${pin}` : ""}`;
  if (action === "unchanged") return [[bold(oneLine(name)), " is up to date."]];
  // What was accepted before is not shown again.
  const isShown = (finding: Finding): boolean =>
    change.newFindings.includes(finding) || change.openFindings.includes(finding);
  const shown = action === "update" ? change.findings.filter(isShown) : change.findings;
  return [
    [bold(oneLine(name)), `: ${action} from ${oneLine(from)}`],
    ...(signature ? [["  signature ", signatureLabel(signature)]] : []),
    ...(action === "update" ? change.files.map((file) => `  ${file.change} ${oneLine(file.path)}`) : []),
    ...(diff && action === "update" ? diffLines(change.diff) : []),
    ...shown.filter(isNotable).map((finding) => {
      const isNew = action === "update" && change.newFindings.includes(finding);
      return [
        "  ",
        change.openFindings.includes(finding) ? red("flags: ") : yellow(finding.flags ? "accepted: " : "note: "),
        isNew ? "(new) " : "",
        findingLine(finding),
      ];
    }),
    ...leftOut.map((path) => `  left out ${oneLine(path)} (it may hold secrets, and git does not track it)`),
    ...(warning ? [["  ", red("warning: "), oneLine(warning)]] : []),
    ...(signatureConcern ? [["  ", red("warning: "), oneLine(signatureConcern)]] : []),
    ...(change.lacksRequiredSignature ? [["  ", red("refused: "), "a verified signature is required"]] : []),
    ...(localEdits.length > 0 ? [["  ", yellow("edited here: "), oneLine(localEdits.join(", "))]] : []),
  ];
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
