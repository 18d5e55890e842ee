import type { Auditor } from "@skillyard/auditor";
import type { Config } from "@skillyard/config";
import { type Diagnostic, type Host, once, type RankProgress, type Registry } from "@skillyard/core";
import type { NativeRegistry } from "@skillyard/loader";
import { type KeywordMap, readKeywordFile, type SkillIndex } from "@skillyard/resolver";
import type { AssessContext } from "../judge/assess.js";
import type { AuditCache } from "../store/audits.js";
import { entryFor } from "../judge/entry.js";
import type { Audience } from "../judge/fixes.js";
import type { IndexedSkill } from "../store/index/indexed-skill.js";
import { recoverSites } from "../install/site.js";
import { createJudge } from "../judge/judge.js";
import { nativeOnlySkills } from "./native.js";
import type { CatalogProvider, OpenedSkill, ProvidedSkill, SkillProvider, WatchTargets } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { setupDiagnostics } from "./setup-diagnostics.js";
import { hiddenDiagnostic, type Shelf, shelve } from "./precedence.js";
import { shelfIndex } from "../store/index/indexer.js";
import type { Sightings } from "../judge/sightings.js";
import { plainEntryOf } from "../judge/whitelisting.js";

/** A shelf with its ranked index, which is built when first used. */
export interface IndexedShelf extends Shelf {
  index(): SkillIndex<IndexedSkill>;
}

/** The skills, config and host of one load. A reload makes a new one, and never changes this. */
export interface Snapshot extends AssessContext {
  readonly shelf: IndexedShelf;
  /** Of the config and the folders; a skill's own are on the skill. */
  readonly diagnostics: readonly Diagnostic[];
  readonly native: NativeRegistry | undefined;
  /** One for each provider that has something to watch. */
  readonly watchTargets: readonly WatchTargets[];
  warn(message: string): void;
  warnOfFlagged(warning: string): void;
  /** Hears of the long tasks of rankers, where a call brings no listener of its own. */
  readonly onProgress: ((progress: RankProgress) => void) | undefined;
  /** The registry with the lazy plugins, which this loads. */
  fullRegistry(): Promise<Registry>;
  auditor(): Promise<Auditor>;
  /** Whether content counts as approved without a review. */
  isShipped(skill: ProvidedSkill, digest: string): boolean;
  catalog(): Promise<IndexedShelf>;
  /** Reads a keyword file, once. */
  keywordMap(file: string): Promise<KeywordMap>;
  /** Judges a skill when it is first asked for, so that a request pays only for the skills that it touches. */
  recordOf(skill: ProvidedSkill): SkillRecord | Promise<SkillRecord>;
  /** Reads and judges a skill as it is now. Whatever is served comes from here. */
  openFresh(skill: ProvidedSkill): Promise<{ record: SkillRecord; opened: OpenedSkill }>;
}

/** What a snapshot is loaded from. */
export interface SnapshotInput {
  config: Config;
  registry: Registry;
  fullRegistry(): Promise<Registry>;
  audits: AuditCache;
  /** Whether there are lazy plugins, which may hold the audit rules. */
  isLazy: boolean;
  host: Host;
  audience: Audience;
  providers: readonly SkillProvider[];
  catalog: CatalogProvider | undefined;
  native: NativeRegistry | undefined;
  remote: boolean;
  /** Makes the index, where one load may build on the last. */
  indexer: ((skills: readonly ProvidedSkill[]) => SkillIndex<IndexedSkill>) | undefined;
  sightings: Sightings;
  warn: Snapshot["warn"];
  warnOfFlagged: Snapshot["warn"];
  onProgress: Snapshot["onProgress"];
}

/** Asks every provider for its skills. */
export async function loadSnapshot({
  providers,
  catalog,
  indexer,
  warn,
  audits,
  isLazy,
  ...input
}: SnapshotInput): Promise<Snapshot> {
  const { config, registry } = input;
  const recovery =
    (isLazy || registry.sources.length > 0) && !input.remote ? await recoverSites(config, input.host) : [];
  const scans = config.skills.enabled
    ? await Promise.all(providers.map((each) => each.scan({ config, registry })))
    : [];
  const provided = (): ProvidedSkill[] => scans.reduce<ProvidedSkill[]>((all, scan) => all.concat(scan.skills), []);
  if (config.skills.enabled && input.native) scans.push(await nativeOnlySkills(input.native, provided()));
  const shelf = indexed(provided(), indexer);
  audits.retain(shelf.skills);
  const context = { ...input, shelf, auditor: audits.auditor };
  const judge = createJudge(context, audits, input.warnOfFlagged);
  // An entry is bound to its skill as that is now, even if this call asks for another.
  for (const skill of input.sightings.unseen().flatMap((entry) => shelf.find(entry) ?? [])) {
    if (plainEntryOf(skill, entryFor(skill, config, shelf))) await judge.recordOf(skill);
  }
  const keywordMaps = new Map<string, KeywordMap>();

  return {
    ...context,
    diagnostics: [
      ...config.diagnostics,
      ...recovery,
      ...input.sightings.diagnostics,
      ...(await setupDiagnostics(config, isLazy ? input.fullRegistry : registry)),
      ...scans.flatMap((scan) => scan.diagnostics),
    ],
    catalog: once(async () => indexed((await catalog?.scan({ config, registry }))?.skills ?? [])),
    async keywordMap(file) {
      const map = keywordMaps.get(file) ?? (await readKeywordFile(file, { home: config.home }));
      keywordMaps.set(file, map);
      return map;
    },
    ...judge,
    watchTargets: config.skills.enabled ? providers.flatMap((each) => each.watchTargets?.() ?? []) : [],
    warn,
    isShipped: (skill, digest) =>
      skill.approved === true ||
      skill.vouched?.digest === digest ||
      catalog?.ships?.(skill.manifest.name, digest) === true,
  };
}

/** Every diagnostic of a snapshot: the config's, the folders', the skills' own, and the hidden skills. */
export function allDiagnostics({ diagnostics, shelf }: Snapshot): Diagnostic[] {
  const own = shelf.skills
    .filter((skill) => skill.diagnostics.length > 0)
    .flatMap((skill) => skill.diagnostics.map((each) => ({ ...each, skill: skill.manifest.name })));
  return [...diagnostics, ...own, ...shelf.hidden.map(hiddenDiagnostic)];
}

/** Applies precedence, and adds the index. */
export function indexed(provided: readonly ProvidedSkill[], indexer?: SnapshotInput["indexer"]): IndexedShelf {
  const shelf = shelve(provided);
  return { ...shelf, index: once(() => indexer?.(shelf.skills) ?? shelfIndex(shelf.skills)) };
}
