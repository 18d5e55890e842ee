import type { Finding } from "@skillyard/core";
import { acceptedIn } from "../lock/accepted.js";
import { readLock, writeLockEntry } from "../lock/file.js";
import type { Site } from "../site.js";
import { withSite } from "./recover.js";

/** Records in the lock that a person accepted findings of a skill, and says whether the lock has that skill. */
export async function lockAcceptance(site: Site, name: string, findings: readonly Finding[]): Promise<boolean> {
  if (!(await readLock(site)).skills[name]) return false;
  return withSite(site, async () => {
    const entry = (await readLock(site)).skills[name];
    if (entry) await writeLockEntry(site, name, { ...entry, accepted: { ...entry.accepted, ...acceptedIn(findings) } });
    return entry !== undefined;
  });
}
