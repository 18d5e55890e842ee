import type { Finding } from "@skillyard/core";
import type { LockEntry } from "./schema.js";

/** Findings as a lock entry records their acceptance; nothing for none. */
export function acceptedIn(findings: readonly Finding[]): LockEntry["accepted"] {
  const entries = findings.flatMap(({ key, rule, file, match }) =>
    key ? [[key, { rule, file, match }] as const] : [],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Whether a lock entry says that someone accepted a finding. */
export function isAcceptedIn(entry: LockEntry | undefined, { key }: Finding): boolean {
  return key !== undefined && Object.hasOwn(entry?.accepted ?? {}, key);
}
