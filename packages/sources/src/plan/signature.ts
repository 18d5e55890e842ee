import type { Signature } from "@skillyard/core";
import type { Verification } from "@skillyard/signatures";
import type { LockEntry } from "../lock/schema.js";
import type { Change, Examination, Planner } from "./planner.js";

/** What a change says of signatures. */
type Signed = Pick<Change, "signature" | "signedBy" | "signatureConcern" | "lacksRequiredSignature">;

/** Where a candidate would go. */
interface Place {
  entry: LockEntry | undefined;
  digest: string;
  /** Whether it is installed as it is, and gains no agent. */
  isSettled: boolean;
}

/** Weighs a candidate's signature against the user's policy, and against who signed the version in the lock. */
export function weighSignature(
  { requiresSignature }: Planner,
  { signature, renamed }: Examination & Pick<Change, "renamed">,
  { entry, digest, isSettled }: Place,
): Signed {
  const isLocked = entry?.digest === digest;
  const concern =
    signature?.state === "invalid"
      ? `its signature is invalid (${signature.reason})${renamed ? ", as is that of any skill under another name" : ""}`
      : entry && !isLocked
        ? discontinuity(entry, signature)
        : undefined;
  // Whoever has not added the publisher must not erase what a teammate's machine has verified.
  const keepsEntry = isLocked && (entry.publisher !== undefined || signature?.state === "invalid");
  const { publisher, signer } =
    keepsEntry && signature ? entry : { publisher: signature?.publisher, signer: signature?.keys?.at(-1) };
  return {
    ...(signature && { signature: shown(signature) }),
    ...(signer !== undefined && { signedBy: { publisher, signer } }),
    ...(concern !== undefined && !isSettled && { signatureConcern: concern }),
    ...(requiresSignature && signature?.state !== "verified" && !isSettled && { lacksRequiredSignature: true }),
  };
}

/** Keys decide, since each user names publishers in their own way. */
function discontinuity({ publisher, signer }: LockEntry, signature: Verification | undefined): string | undefined {
  if (signer === undefined) return undefined;
  const was = `the locked version is signed${publisher === undefined ? "" : ` by ${publisher}`}`;
  if (!signature) return `${was}, and this one is not signed`;
  if (!signature.keys?.includes(signer)) {
    const other = signature.publisher === undefined ? "" : `, which you trust as ${signature.publisher}`;
    return `${was}, and this one is signed with another publisher's key${other}`;
  }
  // Anyone can claim a key, and only whoever has its public half can check the claim.
  return publisher !== undefined && signature.state !== "verified"
    ? `${was}, and this one cannot be verified until that publisher is added here`
    : undefined;
}

function shown({ state, publisher, reason }: Verification): Signature {
  return { state, ...(publisher !== undefined && { publisher }), ...(reason !== undefined && { reason }) };
}
