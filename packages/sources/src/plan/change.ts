import { join } from "node:path";
import { compareText, type Finding, type Origin, type SkillContent, SkillyardError, sha256 } from "@skillyard/core";
import { mainFileOf } from "@skillyard/core/internal";
import { folderOf } from "../folder-name.js";
import { assertInstallable } from "../installable.js";
import { compareFiles, inventoryOf } from "../installed.js";
import { isAcceptedIn } from "../lock/accepted.js";
import { publicOrigin } from "../lock/origin.js";
import type { Lock, LockEntry } from "../lock/schema.js";
import { needsOf } from "../needs.js";
import { baseFinder, lockedVersion } from "../patch/base.js";
import { readPatch } from "../patch/file.js";
import { readEdits } from "../patch/format.js";
import { type Merged, mergeEdits } from "../patch/merge.js";
import { assertAllowed } from "../policy.js";
import { standingOf } from "../standing.js";
import { unifiedDiff } from "./diff.js";
import type { Change, Examination, Planner } from "./planner.js";
import { renameContent } from "./rename.js";
import { weighSignature } from "./signature.js";

/** Content as it would be installed, and what the audit makes of it. */
export interface Candidate extends Examination {
  name: string;
  content: SkillContent;
  renamed: boolean;
}

/** Examines content for a folder, after rewriting its name if it would load under another. */
export function candidateFor(
  planner: Planner,
  content: SkillContent,
  name: string,
  examined = planner.examine(content, name),
): Candidate {
  if (folderOf(examined.manifest.name) === name) return { ...examined, name, content, renamed: false };
  const renamed = renameContent(content, name);
  const again = planner.examine(renamed, name);
  if (again.manifest.name === name) return { ...again, name, content: renamed, renamed: true };
  throw new SkillyardError(
    "rename-failed",
    `The skill cannot be renamed to "${name}": its frontmatter has no plain name field.`,
    {
      fix: "Change the name in a copy of the skill, and install the copy.",
    },
  );
}

/** Where a candidate comes from, and what it is for. */
export interface Purpose {
  origin: Origin;
  warning?: string | undefined;
  agents?: readonly string[];
  restores?: boolean;
  leftOut?: string[];
  /** The patch that the candidate already holds. Without one, a locked patch is merged in, unless this restores. */
  patch?: string;
  /** The files before the patch that a restored candidate holds. */
  upstream?: Examination | undefined;
}

/** Says what installing a candidate would do. */
export async function describeChange(
  planner: Planner,
  lock: Lock,
  offered: Candidate,
  { origin, warning, agents = [], restores = false, leftOut = [], upstream = offered, ...given }: Purpose,
): Promise<Change> {
  assertAllowed(planner.site, origin);
  const entry = lock.skills[offered.name];
  const merged =
    entry?.patch && !restores && given.patch === undefined ? await withPatch(planner, offered, entry) : undefined;
  const { candidate = offered, patch = given.patch, conflicts = [] } = merged ?? {};
  const { name, content, renamed, manifest, findings, accepted, acceptedKeys = [] } = candidate;
  const inventory = inventoryOf(content.files);
  const { action, writes, localEdits, installed } = standingOf(planner.site, lock, {
    name,
    origin,
    inventory,
    restores,
  });

  const files = writes ? compareFiles(installed?.inventory, inventory) : [];
  const known = !writes
    ? findings
    : installed && mainFileOf(installed.content.files)
      ? planner.examine(installed.content, name).findings
      : [];
  const isSettled = action === "unchanged" && entry !== undefined && agents.every((id) => entry.agents.includes(id));
  const concerns = findings.filter(({ flags }) => flags);
  const isOwn = ({ key = "" }: Finding): boolean => acceptedKeys.includes(key);
  const isCovered = (finding: Finding): boolean =>
    isOwn(finding) || (planner.trustsLock === true && isAcceptedIn(entry, finding));
  const openFindings = accepted ? [] : concerns.filter((finding) => !isCovered(finding));
  // The signature is upstream's, and says nothing of a patch.
  const place = { entry, digest: inventory.digest, isSettled };
  const signed = weighSignature(planner, { ...upstream, renamed }, place);
  if (patch ?? entry?.patch) {
    if (planner.requiresSignature && !isSettled) signed.lacksRequiredSignature = true;
    // What is shown is about the files that get installed.
    const own = signed.signature && weighSignature(planner, candidate, place);
    if (own?.signature) signed.signature = own.signature;
    else delete signed.signature;
  }
  const { sure, linked } = needsOf(name, manifest.requires?.skills ?? [], content.files);
  const isPatchNew = patch !== undefined && (patch ? sha256(patch) : undefined) !== entry?.patch?.sha256;
  const dir = join(planner.site.skillsDir, name);
  return {
    action: action === "unchanged" && isPatchNew && localEdits.length === 0 ? "update" : action,
    name,
    dir,
    path: join(dir, mainFileOf(content.files)?.path ?? "SKILL.md"),
    origin: publicOrigin(origin),
    digest: inventory.digest,
    content,
    manifest,
    agents: [...new Set([...(entry?.agents ?? []), ...agents])].sort(compareText),
    findings,
    newFindings: findingsBeyond(known, findings),
    openFindings,
    // A finding that does not flag here, as on a publisher's word, may still need its acceptance on a teammate's machine.
    acceptedFindings: findings.filter((finding) => (finding.flags && isOwn(finding)) || isAcceptedIn(entry, finding)),
    ...(warning !== undefined && { warning }),
    ...(leftOut.length > 0 && { leftOut }),
    ...signed,
    needsConsent:
      !isSettled && (warning !== undefined || signed.signatureConcern !== undefined || openFindings.length > 0),
    files,
    diff: await unifiedDiff(files, installed?.content.files ?? [], content.files),
    localEdits,
    renamed,
    restores,
    needs: [...sure, ...linked.filter((each) => each in lock.skills || entry?.needs?.includes(each))].sort(compareText),
    ...(patch !== undefined && (action !== "unchanged" || localEdits.length === 0) && { patch }),
    ...(conflicts.length > 0 && { conflicts }),
    lockedDigest: entry?.digest,
  };
}

async function withPatch(
  planner: Planner,
  upstream: Candidate,
  entry: LockEntry,
): Promise<Omit<Merged, "files"> & { candidate: Candidate }> {
  const { name, content, renamed } = upstream;
  const edits = readEdits(await readPatch(planner.site, name, entry));
  const baseOf = baseFinder(planner, name, lockedVersion(planner, name, entry));
  const { files, conflicts, patch } = await mergeEdits(edits, content.files, baseOf);
  const patched = { ...content, files };
  assertInstallable(name, patched);
  return { candidate: { ...planner.examine(patched, name), name, content: patched, renamed }, conflicts, patch };
}

/** A finding that only moved to another line is not new; a second one like it is. */
function findingsBeyond(known: readonly Finding[], findings: readonly Finding[]): Finding[] {
  const keyOf = ({ rule, file, match, flags }: Finding): string => JSON.stringify([rule, file, match, flags]);
  const counts = new Map<string, number>();
  for (const key of known.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return findings.filter((finding) => {
    const left = counts.get(keyOf(finding)) ?? 0;
    counts.set(keyOf(finding), left - 1);
    return left <= 0;
  });
}
