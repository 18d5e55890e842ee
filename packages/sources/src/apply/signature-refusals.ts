import { SkillyardError } from "@skillyard/core";
import type { Change } from "../plan/planner.js";

const LACKS = {
  none: "is not signed",
  invalid: "has an invalid signature",
  other: "is signed by no trusted publisher",
};

/** The refusal under `skills.install.requireSignature`, which no consent lifts. An agent may read it. */
export function signatureRequired({ name, signature }: Change): SkillyardError {
  const lack = !signature ? LACKS.none : signature.state === "invalid" ? LACKS.invalid : LACKS.other;
  return new SkillyardError("signature-required", `"${name}" ${lack}, and skills.install.requireSignature is set.`, {
    fix:
      signature?.state === "unknown-publisher"
        ? "A person who trusts its publisher can run, with that one's certificate or key: skillyard publishers add NAME FILE"
        : "Get a copy that a trusted publisher has signed, under its own name.",
  });
}

/** The refusal of a signature that nobody has accepted. `flags` are the other things that a consent would accept. */
export function signatureUnaccepted({ name, signature, signatureConcern }: Change, flags: string): SkillyardError {
  const code = signature?.state === "invalid" ? "signature-invalid" : "publisher-changed";
  return new SkillyardError(
    code,
    `"${name}" is refused: ${signatureConcern}.${flags && ` It is also flagged: ${flags}.`}`,
    {
      fix: "Ask its publisher why. A person who accepts it as it is can add --allow-flagged.",
    },
  );
}
