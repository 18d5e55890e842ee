import type { SkillContent } from "@skillyard/core";
import { verifySkill } from "@skillyard/signatures";
import type { SkillSummary } from "@skillyard/team/api";
import type { Context } from "../context.js";

/** The `signature` of a version, against the server's publishers, if it has one. */
export function signatureOf({ config }: Context, content: SkillContent): Pick<SkillSummary, "signature"> {
  const verification = verifySkill(content, config.publishers ?? []);
  if (!verification) return {};
  const { state, publisher, reason } = verification;
  return { signature: { state, publisher, reason } };
}
