import { existsSync } from "node:fs";
import { type Config, listPublishers } from "@skillyard/config";
import { publishersFile } from "@skillyard/config/internal";
import { type Diagnostic, type Publisher, reportError, type SkillContent, sha256 } from "@skillyard/core";
import { SIGNATURE_FILE } from "@skillyard/core/internal";
import type { CheckedSignature } from "../model/audited.js";
import { hasStamp, type Stamp, stampOf } from "./scan/stamp.js";

/** The publishers that are trusted at one moment. */
export interface Trust {
  readonly publishers: readonly Publisher[];
  /** Differs whenever they do. */
  readonly key: string;
  /** Why the user's store cannot be read. Nobody is trusted meanwhile. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Where the publishers come from: a program's own list, else the user's store, else nowhere. */
export type TrustSource = Partial<Pick<Config, "publishers" | "stateDir">>;

const KEY_DIGITS = 24;
const NOBODY = trustIn([]);

/** Makes the function that says whom the user trusts now. It reads the store again only when that has changed. */
export function followTrust({ publishers, stateDir }: TrustSource): () => Trust {
  if (publishers || stateDir === undefined) {
    const fixed = trustIn(publishers ?? []);
    return () => fixed;
  }
  const file = publishersFile(stateDir);
  let [trust, stamp]: [Trust, Stamp | undefined] = [NOBODY, undefined];
  return () => {
    if (hasStamp(file, stamp)) return trust;
    // Most users have no store, and a failing `stat` is slow.
    stamp = existsSync(file) ? stampOf(file) : undefined;
    const read = readTrust(stateDir);
    // The same objects are not parsed again.
    trust = read.key === trust.key ? { ...read, publishers: trust.publishers } : read;
    return trust;
  };
}

/** Whether content has a signature, even one that cannot be read. */
export function isSigned({ files, problems }: SkillContent): boolean {
  const isSignature = ({ path }: { path: string }): boolean => path === SIGNATURE_FILE;
  return files.some(isSignature) || problems.some(isSignature);
}

/** Whether a check would end the same today, for the same content. */
export function stillHolds(checked: CheckedSignature | undefined, trust: () => Trust): boolean {
  if (!checked) return true;
  const { since, until = Number.POSITIVE_INFINITY } = checked;
  const now = Date.now();
  return checked.trust === trust().key && since <= now && now < until;
}

/** Verifies signed content, unless `earlier` is of the same files and still holds. Only this loads the verifier. */
export async function checkSignature(
  content: SkillContent,
  trust: () => Trust,
  earlier?: CheckedSignature,
): Promise<CheckedSignature | undefined> {
  if (!isSigned(content)) return undefined;
  const skipped = content.skipped?.join("\0");
  if (earlier && earlier.skipped === skipped && stillHolds(earlier, trust)) return earlier;
  const { verifySkill } = await import("./verifier.js");
  const { publishers, key } = trust();
  const since = Date.now();
  const verification = verifySkill(content, publishers, since);
  if (!verification) return undefined;
  const { keys: _, unsigned, until, ...shown } = verification;
  const isAccepted = publishers.some(({ name, acceptFindings }) => acceptFindings && name === shown.publisher);
  return { shown, acceptsAllBut: isAccepted ? unsigned : undefined, trust: key, skipped, since, until };
}

function readTrust(stateDir: string): Trust {
  try {
    return trustIn(listPublishers(stateDir));
  } catch (error) {
    const { message, ...report } = reportError(error);
    const diagnostic = {
      ...report,
      severity: "error",
      message: `${message} No publisher is trusted meanwhile.`,
    } as const;
    return { ...NOBODY, diagnostics: [diagnostic] };
  }
}

function trustIn(publishers: readonly Publisher[]): Trust {
  const key = publishers.length > 0 ? sha256(JSON.stringify(publishers)).slice(0, KEY_DIGITS) : "";
  return { publishers, key, diagnostics: [] };
}
