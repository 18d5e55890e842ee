import type { Finding, Publisher, SkillContent } from "@skillyard/core";
import { verifySkill } from "@skillyard/signatures";
import type { Examination } from "@skillyard/sources";
import { withPublishersWord } from "../judge/signed-findings.js";

/** Verifies content as it will be once installed. What its publisher's word covers no longer flags it. */
export function examineSignature(
  { files, problems }: SkillContent,
  findings: Finding[],
  publishers: readonly Publisher[],
): Pick<Examination, "findings" | "signature"> {
  const signature = verifySkill({ files, problems }, publishers);
  if (!signature) return { findings };
  const isAccepted = publishers.some(({ name, acceptFindings }) => acceptFindings && name === signature.publisher);
  const marked = withPublishersWord(findings, {
    shown: signature,
    acceptsAllBut: isAccepted ? signature.unsigned : undefined,
  });
  // So they are recorded as nobody's own decision, and flag again when the trust ends.
  return {
    signature,
    findings: marked.map((each) => (each.accepted === undefined ? each : { ...each, flags: false })),
  };
}
