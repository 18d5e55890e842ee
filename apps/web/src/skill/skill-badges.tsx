import type { SkillSummary } from "@skillyard/team/api";
import { Badge, StateBadge } from "../ui/badge.js";
import { SignatureBadge } from "./signature.js";

/** A skill's tier, status and signature, and its review state where that is news. */
export function SkillBadges({ skill }: { skill: SkillSummary }) {
  return (
    <div className="row">
      {skill.hiddenBy && <Badge of="hidden" label={`hidden by ${skill.hiddenBy}`} />}
      {(skill.tier === "personal" || skill.state !== "approved") && <StateBadge of={skill} />}
      <SignatureBadge signature={skill.signature} />
      <Badge of={skill.tier} />
      <Badge of={skill.status} />
    </div>
  );
}
