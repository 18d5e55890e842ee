import { existsSync, lstatSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Config } from "@skillyard/config";
import { placeOf } from "@skillyard/config/internal";
import { codeOf, type Diagnostic, digestOf, isInside, readSkillContent, reportError, slugOf } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import type { ScanOptions } from "@skillyard/loader";
import type { CatalogProvider, ProvidedSkill, SkillProvider, WatchTargets } from "../model/provider.js";
import type { DiskCache } from "./cache/slots.js";
import { type FolderOptions, findRoots, globalRoots, type Root } from "./roots.js";
import { createLister, type ListRoot, type RootScan } from "./scan/lister.js";
import { type SyncedSkill, syncedStore } from "./synced.js";
import type { AuditOptions } from "./threads/audit-ahead.js";

/** What the providers of folders take. */
export interface ProviderOptions extends FolderOptions {
  /** Without it, nothing is written, and what was read is kept in memory only. */
  cache?: DiskCache | undefined;
}

/** Supplies the skills in the folders of all tiers, as the config lays them out. */
export function folderProvider(options: ProviderOptions = {}): SkillProvider {
  return threadedFolderProvider(options, {});
}

/** The same, which audits new skills during the scan. The registry must start with the built-in rules. */
export function threadedFolderProvider(options: ProviderOptions, auditing: AuditOptions): SkillProvider {
  const startScan = createLister({ cache: options.cache, auditing });
  let targets: WatchTargets = { trees: [], paths: [] };
  return {
    async scan(context) {
      const { config } = context;
      const list = startScan(context);
      const { roots, tierFolders } = await findRoots(config, options);
      const scans = await Promise.all(
        roots.filter(isThere).map((root) => {
          const real = tierFolders.size > 0 ? realPathOf(root.dir) : undefined;
          const exclude = [...tierFolders].filter((folder) => folder !== real);
          return list({
            ...root,
            dirs: [root.dir],
            exclude,
            guard: root.trusted ? undefined : linkGuard(config, root),
          });
        }),
      );
      const synced = options.skillsDirs?.length ? undefined : await scanSynced(config.stateDir, list);
      if (synced) scans.push(synced);
      const diagnostics = scans.flatMap((scan) => scan.diagnostics);
      const brokenLinks = diagnostics.flatMap(({ code, file }) => (code === "unreachable-path" && file ? [file] : []));
      targets = {
        trees: [...new Set(scans.flatMap((scan) => scan.followed))],
        paths: [...roots.map(({ dir }) => dir), ...brokenLinks, ...(synced ? [synced.index] : [])],
      };
      const skills = scans.reduce<ProvidedSkill[]>((all, scan) => all.concat(scan.skills), []);
      return { skills, diagnostics, coversAgents: !options.skillsDirs?.length };
    },
    watchTargets: () => targets,
  };
}

/** Supplies the embedded catalog: skills that can be looked up and installed, and are not loaded. */
export function catalogProvider(
  dir: string,
  { coreDir, cache }: Pick<ProviderOptions, "coreDir" | "cache"> = {},
): CatalogProvider {
  const folders = coreDir === undefined ? [dir] : [dir, coreDir];
  const startScan = createLister({ cache });
  return {
    dir,
    ships: (name, digest) =>
      folders
        .map((folder) => join(folder, slugOf(name)))
        .some((skill) => existsSync(skill) && digestOf(readSkillContent(skill).files) === digest),
    scan: (context) => startScan(context)({ dirs: [dir], tier: "catalog", trusted: true, named: false }),
  };
}

/** The skills that `sync` brought. Where it never ran, this costs one `stat`. */
async function scanSynced(stateDir: string, list: ListRoot): Promise<RootScan & { index: string }> {
  const store = syncedStore(stateDir);
  const none = { skills: [], diagnostics: [], followed: [], index: store.index };
  let listed: readonly SyncedSkill[];
  try {
    listed = store.read()?.skills ?? [];
  } catch (error) {
    return { ...none, diagnostics: [{ ...reportError(error), severity: "error" } satisfies Diagnostic] };
  }
  if (listed.length === 0) return none;

  const reviews = new Map(listed.map((vouched) => [store.folderOf(vouched), vouched]));
  const scan = await list({
    name: store.copies,
    dirs: [...reviews.keys()],
    tier: "team",
    trusted: true,
    named: true,
    vouchedFor: (path) => reviews.get(dirname(path)),
  });
  return {
    skills: scan.skills,
    diagnostics: scan.diagnostics.map((each) => ({ ...each, fix: "Run: skillyard sync" })),
    followed: [realPathOf(store.copies)],
    index: store.index,
  };
}

/** A usual folder need not exist. One that someone named, or that cannot be reached, goes on to be reported. */
function isThere({ dir, named }: Root): boolean {
  try {
    return named || lstatSync(dir, { throwIfNoEntry: false })?.isFile() === false;
  } catch (error) {
    return codeOf(error) !== "ENOTDIR";
  }
}

function linkGuard(config: Config, root: Root): { allowed: string[]; refuseLink: ScanOptions["refuseLink"] } {
  const usersOwn = globalRoots(config).flatMap(({ dir, trusted }) => (trusted ? dir : []));
  const { workspace, repository = workspace } = placeOf(config);
  const project = isInside(workspace, root.dir) ? workspace : repository;
  const allowed = [project, ...usersOwn].map(realPathOf);
  const refuseLink: ScanOptions["refuseLink"] = (real) =>
    // A link to `.env` would stay inside the workspace, and still hand the user's secrets to an agent.
    allowed.some((folder) => isInside(folder, real)) && (/\.md$/i.test(real) || statSync(real).isDirectory())
      ? undefined
      : {
          code: "untrusted-link",
          message:
            "The link is not followed: until the workspace is trusted, it must lead to a folder or Markdown file inside it.",
          fix: "If you trust this workspace, run: skillyard trust",
        };
  return { allowed, refuseLink };
}
