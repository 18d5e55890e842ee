import type { Signature } from "@skillyard/team/api";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Notice } from "../ui/states.js";

const UNVERIFIED = { "unknown-publisher": "unknown publisher", invalid: "invalid signature" };

/** Who signed a skill, by the name that the server's admin gave them. An unsigned skill has no badge. */
export function SignatureBadge({ signature }: { signature: Signature | undefined }) {
  if (!signature) return null;
  const { state, publisher } = signature;
  return <Badge of={state} label={state === "verified" ? `signed by ${publisher}` : UNVERIFIED[state]} />;
}

/** Says why a signature is invalid. */
export function SignatureNotice({ signature }: { signature: Signature | undefined }) {
  if (signature?.state !== "invalid") return null;
  return (
    <Notice tone="warn">
      <strong>The signature is invalid:</strong> <Visible text={signature.reason ?? ""} />
    </Notice>
  );
}
