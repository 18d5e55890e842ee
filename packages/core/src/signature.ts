/** The file, at the top of a skill, that holds its signature. */
export const SIGNATURE_FILE = "skill.oms.sig";

/** Someone whose signatures the user trusts. */
export interface Publisher {
  /** The user's own name for them. */
  readonly name: string;
  /** Their certificates and public keys, each as PEM. */
  readonly keys: readonly string[];
  /** Whether the findings in the files that they signed are accepted. */
  readonly acceptFindings?: boolean | undefined;
}

/** How a signed skill's files stand to its signature, and its signer to the trusted publishers. */
export interface Signature {
  readonly state: "verified" | "unknown-publisher" | "invalid";
  /** Only when verified: the user's own name for the publisher. */
  readonly publisher?: string;
  /** Why it is not verified. It may name a file of the skill, and quotes nothing else. */
  readonly reason?: string;
}
