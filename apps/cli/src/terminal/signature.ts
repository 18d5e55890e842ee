import type { Signature } from "@skillyard/core";
import { green, oneLine, red, type Styled, yellow } from "./text.js";

/** A signature in a few words, in its colour. Only the user's own name for a publisher is ever shown. */
export function signatureLabel({ state, publisher }: Signature): Styled {
  if (state === "verified") return green(`verified: ${publisher}`);
  return state === "invalid" ? red("invalid") : yellow("unknown publisher");
}

/** A signature as a field of a report; empty for a skill without one. */
export function signatureLines(signature: Signature | undefined): (Styled | string)[] {
  if (!signature) return [];
  const next = "To trust its publisher, get their certificate or key and run: skillyard publishers add NAME FILE";
  const detail = signature.state === "unknown-publisher" ? next : oneLine(signature.reason ?? "");
  return [signatureLabel(signature), detail];
}

/** A signature on one line. */
export function signatureLine(signature: Signature): (Styled | string)[] {
  const reason = signature.state === "invalid" ? ` (${oneLine(signature.reason ?? "")})` : "";
  return ["signature ", signatureLabel(signature), reason];
}
