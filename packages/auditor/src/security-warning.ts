import type { Finding } from "@skillyard/core";
import { printable } from "./printable.js";

/** The warning to log for a flagged skill: its flagging findings, and the config entry that enables it, unless `offerEntry` is false. */
export function securityWarning(name: string, findings: readonly Finding[], { offerEntry = true } = {}): string {
  const concerns = findings.filter((finding) => finding.flags);
  const entry = JSON.stringify({ skills: { entries: { [name]: { enabled: true } } } });
  return [
    `Security Warning: Skill "${name}" has been flagged and disabled.`,
    `Found ${concerns.length} security concern(s):`,
    ...concerns.map(
      (finding) => `  - ${placeOf(finding)} [${finding.severity}]: ${finding.message} (match: ${finding.match})`,
    ),
    "",
    ...(offerEntry ? [`To enable: add to goclaw.json: ${entry}`] : []),
  ]
    .map(printable)
    .join("\n");
}

function placeOf({ file, line }: Finding): string {
  if (file === ".") return "The skill's folder";
  return file.toLowerCase() === "skill.md" ? `Line ${line}` : `Line ${line} of ${file}`;
}
