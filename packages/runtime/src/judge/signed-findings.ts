import type { Finding } from "@skillyard/core";
import type { CheckedSignature } from "../model/audited.js";

/** Marks the flagging findings that the user accepts on a publisher's word, which covers only the signed files. */
export function withPublishersWord(
  findings: readonly Finding[],
  signature: Pick<CheckedSignature, "shown" | "acceptsAllBut"> | undefined,
): readonly Finding[] {
  const unsigned = signature?.acceptsAllBut;
  if (!unsigned) return findings;
  const accepted = `Signed by ${signature.shown.publisher}`;
  // A finding inside an archive is named by the archive's path and more.
  const isSigned = ({ file }: Finding): boolean => !unsigned.some((path) => file.startsWith(path));
  return findings.map((finding) => (finding.flags && isSigned(finding) ? { accepted, ...finding } : finding));
}
