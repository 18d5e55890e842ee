import { compareText, type Finding, SEVERITIES, type Severity, type SkillFile } from "@skillyard/core";
import { RULE_ERROR } from "./engine-rules.js";
import { keyMaker } from "./finding-keys.js";
import { printable } from "./printable.js";
import { maskSecrets } from "./secrets.js";

const MATCH_LENGTH = 80;
/** Enough to hold the whole of any credential that starts in the part of a match that is shown. */
const MASKED_LENGTH = 4096;
const FINDINGS_PER_RULE_AND_FILE = 20;

/** Drops repeats, keeps the gravest findings of each rule and file, gives them keys, makes matches readable, and sorts. */
export function tidy(findings: Finding[], files: readonly SkillFile[]): Finding[] {
  if (findings.length === 0) return findings;
  const groups = new Map<string, { kept: Finding[]; unshown: string[] }>();
  for (const finding of findings.sort((a, b) => byGravity(a, b) || byPlace(a, b))) {
    const name = `${finding.rule}\n${finding.file}\n${finding.rule === RULE_ERROR.id ? finding.match : ""}`;
    const group = groups.get(name) ?? { kept: [], unshown: [] };
    groups.set(name, group);
    if (group.kept.some((other) => repeats(finding, other))) continue;
    if (group.kept.length < FINDINGS_PER_RULE_AND_FILE) group.kept.push(finding);
    else if (finding.flags) group.unshown.push(finding.match);
  }
  const keyOf = keyMaker(files);
  return [...groups.values()]
    .flatMap(({ kept, unshown }) =>
      kept.map((finding) => ({
        ...finding,
        match: shorten(finding.match),
        message: printable(maskSecrets(finding.message)),
        // The last one stands for those that are not shown, so that one more of them is a new finding too.
        key: keyOf(finding, finding === kept.at(-1) ? unshown : []),
      })),
    )
    .sort(byPlace);
}

/** Two tidy lists as one. A rule that checks both files and the skill may say the same in each. */
export function joined(known: readonly Finding[], more: readonly Finding[]): Finding[] {
  const news = more.filter((finding) => !known.some((other) => other.key === finding.key && repeats(finding, other)));
  return known.concat(news).sort(byPlace);
}

function repeats(a: Finding, b: Finding): boolean {
  return (
    a.line === b.line && a.message === b.message && (a.match === b.match || (a.column === b.column && a.column > 1))
  );
}

function byGravity(a: Finding, b: Finding): number {
  return Number(b.flags) - Number(a.flags) || rank(b.severity) - rank(a.severity);
}

function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity);
}

function byPlace(a: Finding, b: Finding): number {
  return byFile(a.file, b.file) || a.line - b.line || a.column - b.column || compareText(a.rule, b.rule);
}

function byFile(a: string, b: string): number {
  if (a === b) return 0;
  return Number(b.toLowerCase() === "skill.md") - Number(a.toLowerCase() === "skill.md") || compareText(a, b);
}

function shorten(match: string): string {
  const head = maskSecrets(match.slice(0, MASKED_LENGTH)).slice(0, 4 * MATCH_LENGTH);
  const characters = [...printable(head.replace(/[ \t]*\\?\n[ \t]*/g, " "))];
  if (characters.length <= MATCH_LENGTH && head.length === match.length) return characters.join("");
  return `${characters.slice(0, MATCH_LENGTH - 1).join("")}…`;
}
