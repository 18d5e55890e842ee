import type { ContentProblem, Finding, Manifest, Signature } from "@skillyard/core";

/** A verified signature, or one that failed, with what tells whether that still holds. */
export interface CheckedSignature {
  readonly shown: Signature;
  /** Set if the user accepts its publisher's findings: the files that the publisher has not signed. */
  readonly acceptsAllBut: readonly string[] | undefined;
  /** Names the publishers that were trusted. */
  readonly trust: string;
  /** What the folder held besides the skill. */
  readonly skipped: string | undefined;
  /** When it was checked, and when a certificate next starts or ends. */
  readonly since: number;
  readonly until: number | undefined;
}

/** What follows from a skill's content, the audit policy and the trusted publishers alone. */
export interface Audited {
  readonly manifest: Manifest;
  readonly digest: string;
  readonly findings: readonly Finding[];
  readonly problems: readonly ContentProblem[];
  readonly signature?: CheckedSignature | undefined;
  /** Set if its metadata for an agent says that only a person may invoke it. */
  readonly explicitOnly?: true | undefined;
}
