import { join } from "node:path";
import {
  type Diagnostic,
  digestOf,
  type Origin,
  quoteCommand,
  reportError,
  type SkillContent,
  SkillyardError,
} from "@skillyard/core";
import { LINKABLE_AGENTS } from "@skillyard/core/internal";
import { folderOf, requireFolder } from "../folder-name.js";
import { assertInstallable } from "../installable.js";
import { readInstalled } from "../installed.js";
import { lockedSkills, readLock } from "../lock/file.js";
import { describeOrigin, originOf } from "../lock/origin.js";
import type { Lock, LockEntry } from "../lock/schema.js";
import { readVercelEntry, readVercelLock, VERCEL_LOCK } from "../lock/vercel.js";
import { hasVercelHash } from "../lock/vercel-hash.js";
import { readPatch } from "../patch/file.js";
import { readEdits } from "../patch/format.js";
import { mergeEdits } from "../patch/merge.js";
import { candidateFor, describeChange } from "./change.js";
import { lockedCredentials } from "./credentials.js";
import { fetchLocked, planEach } from "./locked.js";
import type { Change, Failure, Plan, Planner } from "./planner.js";
import { renameContent } from "./rename.js";
import { privateFiles, without } from "./secrets.js";

/** Says what it takes to have exactly the locked bytes. It also reads Vercel's `skills-lock.json`, where ours wins a name. */
export async function planRestore(planner: Planner): Promise<Plan & { diagnostics: Diagnostic[] }> {
  const { site } = planner;
  const lock = await readLock(site);
  const unreadable: Failure[] = [];
  const foreign = await readVercelLock(site).catch((error: unknown) => {
    unreadable.push({ name: VERCEL_LOCK, error: reportError(error) });
    return [];
  });

  const { changes, failures } = await planEach(planner, [
    ...lockedSkills(lock).map(([name, entry]) => ({ name, plan: () => planLocked(planner, lock, name, entry) })),
    ...foreign
      .filter(([name]) => !((folderOf(name) ?? name) in lock.skills))
      .map(([name, entry]) => ({ name, plan: async () => planForeign(planner, lock, requireFolder(name), entry) })),
  ]);
  failures.push(...unreadable);

  const diagnostics = [...unknownAgents(lock, site.lockFile), ...lockedCredentials(lock, site.lockFile)];
  if (changes.length + failures.length === 0) {
    const fix = "Install a skill with `skillyard install SOURCE`.";
    diagnostics.push({
      code: "nothing-locked",
      severity: "warning",
      message: "No skill is locked.",
      fix,
      file: site.lockFile,
    });
  }
  return { changes, failures, diagnostics };
}

async function planLocked(planner: Planner, lock: Lock, name: string, entry: LockEntry): Promise<Change> {
  const origin = originOf(planner.site, entry);
  const describe = ({ files, problems }: SkillContent, warning?: string, upstream?: SkillContent): Promise<Change> => {
    // The digest leaves modes out, so they come from the lock.
    const executable = new Set(entry.executable);
    const content = { problems, files: files.map((file) => ({ ...file, executable: executable.has(file.path) })) };
    const candidate = { ...planner.examine(content, name), name, content, renamed: entry.renamed === true };
    const unpatched = entry.patch && upstream && planner.examine(upstream, name);
    return describeChange(planner, lock, candidate, { origin, warning, restores: true, upstream: unpatched });
  };

  const edits = readEdits(await readPatch(planner.site, name, entry));
  const installed = readInstalled(join(planner.site.skillsDir, name));
  if (installed?.inventory.digest === entry.digest && installed.content.problems.length === 0)
    return describe(installed.content);

  const fetched = await fetchLocked(planner, name, origin);
  const taken = without(fetched.content, await privateFiles(planner, fetched.offer.origin, fetched.content, entry));
  const upstream = entry.renamed ? renameContent(taken, name) : taken;
  const content = { ...upstream, files: (await mergeEdits(edits, upstream.files, async () => undefined)).files };
  assertInstallable(name, content);
  if (digestOf(content.files) === entry.digest) return describe(content, fetched.offer.warning, upstream);
  throw mismatch(
    name,
    origin,
    `See what changed with \`${quoteCommand(["skillyard", "update", name, "--dry-run", "--diff"])}\`, and update if you accept it.`,
  );
}

async function planForeign(planner: Planner, lock: Lock, name: string, entry: unknown): Promise<Change> {
  const { request, hash } = await readVercelEntry(planner.site, planner.sources, entry);
  const installed = readInstalled(join(planner.site.skillsDir, name))?.content;
  if (installed?.problems.length === 0 && hasVercelHash(installed.files, hash)) {
    const candidate = { ...planner.examine(installed, name), name, content: installed, renamed: false };
    return describeChange(planner, lock, candidate, { origin: request, restores: true });
  }

  // The offer stays readable, since `planEach` keeps what was fetched.
  const { offer, content } = await fetchLocked(planner, name, request);
  if (!hasVercelHash(content.files, hash) && !hasVercelHash((await offer.readStored?.()) ?? content.files, hash)) {
    throw mismatch(
      name,
      request,
      `${VERCEL_LOCK} names no commit to go back to. Take the current content with \`skillyard install SOURCE\`.`,
    );
  }
  return describeChange(planner, lock, candidateFor(planner, content, name), {
    origin: offer.origin,
    warning: offer.warning,
    restores: true,
  });
}

function mismatch(name: string, origin: Origin, fix: string): SkillyardError {
  return new SkillyardError(
    "digest-mismatch",
    `"${name}" in ${describeOrigin(origin)} is not the content that was locked.`,
    { fix },
  );
}

function unknownAgents(lock: Lock, file: string): Diagnostic[] {
  return lockedSkills(lock).flatMap(([skill, { agents }]) =>
    agents
      .filter((agent) => !LINKABLE_AGENTS.some(({ id }) => id === agent))
      .map(
        (agent): Diagnostic => ({
          code: "unknown-agent",
          severity: "warning",
          message: `"${skill}" is locked for the unknown agent ${JSON.stringify(agent)}, which gets no link.`,
          fix: "Correct the name, or upgrade Skillyard.",
          file,
          skill,
        }),
      ),
  );
}
