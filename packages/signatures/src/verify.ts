import type { Publisher, Signature, SkillContent } from "@skillyard/core";
import { SIGNATURE_FILE } from "@skillyard/core/internal";
import { readBundle } from "./bundle.js";
import type { Certificate } from "./certificate.js";
import { coverageFault, UNSIGNED_FILES } from "./coverage.js";
import { Fault } from "./fault.js";
import { signerOf, trustedOf } from "./signer.js";
import { readStatement } from "./statement.js";

/** A signature, with what follows from it. */
export interface Verification extends Signature {
  /** Fingerprints of the keys that vouch for it, from the signer's up to the trusted one or the highest. */
  readonly keys?: readonly string[];
  /** When verified: the files that the publisher's word does not cover, such as the signature itself. */
  readonly unsigned?: readonly string[];
  /** The time, in milliseconds, at which a certificate starts or ends, so that the answer may change. */
  readonly until?: number;
}

/** Checks a skill's signature, if it has one, against its files and the trusted publishers. No bundle makes it throw. */
export function verifySkill(
  content: SkillContent,
  publishers: readonly Publisher[],
  now: number = Date.now(),
): Verification | undefined {
  const file = content.files.find(({ path }) => path === SIGNATURE_FILE);
  if (!file) {
    const isUnreadable = content.problems.some(({ path }) => path === SIGNATURE_FILE);
    return isUnreadable ? { state: "invalid", reason: `${SIGNATURE_FILE} is not a readable file` } : undefined;
  }

  let dated: Pick<Verification, "until"> = {};
  try {
    const bundle = readBundle(file.bytes);
    const digests = readStatement(bundle.payload);
    const difference = coverageFault(content, digests);
    if (difference) return { state: "invalid", reason: difference };

    const trusted = publishers.map(trustedOf);
    dated = nextChange([...bundle.certificates, ...trusted.flatMap(({ certificates }) => certificates)], now);
    const { publisher, keys } = signerOf(bundle, trusted, now);
    if (!publisher) return { state: "unknown-publisher", reason: "no trusted publisher has signed it", keys, ...dated };
    const unsigned = UNSIGNED_FILES.filter((path) => !digests.has(path));
    return { state: "verified", publisher: publisher.name, keys, unsigned, ...dated };
  } catch (error) {
    // OpenSSL may balk at a hostile key long after it has parsed it.
    return { state: "invalid", reason: error instanceof Fault ? error.message : "it cannot be checked", ...dated };
  }
}

function nextChange(certificates: readonly Certificate[], now: number): Pick<Verification, "until"> {
  const times = certificates
    .flatMap(({ notBefore, notAfter }) => [notBefore, notAfter + 1])
    .filter((time) => time > now);
  return times.length > 0 ? { until: Math.min(...times) } : {};
}
