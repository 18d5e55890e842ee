import { type Finding, SEVERITIES } from "@skillyard/core";
import type { SkillRecord } from "../model/record.js";

/** One finding, and every place that has it. */
export interface FindingGroup {
  finding: Finding;
  places: { skill: SkillRecord; file: string; line: number }[];
}

/**
 * What a person would have to accept of these skills, the gravest first. Findings with the same rule and text are one.
 * Of a skill that is flagged again, only the new findings are there.
 */
export function groupFindings(records: readonly SkillRecord[]): FindingGroup[] {
  const groups = new Map<string, FindingGroup>();
  for (const skill of records) {
    for (const finding of skill.concerns.length > 0 ? skill.concerns : skill.findings.filter(({ flags }) => flags)) {
      const { rule, message, match, file, line, key } = finding;
      // Two matches that were cut, or that name a file, may look alike and differ.
      const name = JSON.stringify([rule, message, match.endsWith("…") || match === file ? key : match]);
      const group = groups.get(name) ?? { finding, places: [] };
      groups.set(name, group);
      group.places.push({ skill, file, line });
    }
  }
  const gravity = ({ finding }: FindingGroup): number => SEVERITIES.indexOf(finding.severity);
  return [...groups.values()].sort((a, b) => gravity(b) - gravity(a) || b.places.length - a.places.length);
}
