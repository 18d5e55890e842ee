import type { SkillSummary } from "@skillyard/team/api";
import { Badge } from "../ui/badge.js";
import { SignatureBadge } from "./signature.js";

/** A skill's tier, status and signature, and its review state where that is news. */
export function SkillBadges({ skill }: { skill: SkillSummary }) {
  return (
    <div className="row">
      {skill.hiddenBy && <Badge of="hidden" label={`hidden by ${skill.hiddenBy}`} />}
      {(skill.tier === "personal" || skill.state !== "approved") && <Badge of={skill.state} />}
      <SignatureBadge signature={skill.signature} />
      <Badge of={skill.tier} />
      <Badge of={skill.status} />
    </div>
  );
}
