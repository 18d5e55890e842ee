import type { Diagnostic, Registry } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { markdownFormat, type ScanOptions } from "@skillyard/loader";
import type { ProvidedSkill, ScanContext, Vouched } from "../../model/provider.js";
import { cacheFolder, type DiskCache, openSlots } from "../cache/slots.js";
import { keepIndexOf } from "../index/indexer.js";
import { createSegments, type Segments } from "../index/segments.js";
import type { Root } from "../roots.js";
import { type AuditOptions, startAudits } from "../threads/audit-ahead.js";
import { Listing } from "./listing.js";
import { type RootFacts, ScannedSkill } from "./scanned-skill.js";

/** Folders that are listed, and cached, as one. */
export interface RootRequest extends Omit<Root, "dir"> {
  dirs: readonly string[];
  /** What they go by from one scan to the next, if not by their paths. */
  name?: string;
  /** Real paths of folders to leave out. */
  exclude?: readonly string[];
  /** The check of links, with the folders that it allows. */
  guard?: { allowed: readonly string[]; refuseLink: ScanOptions["refuseLink"] } | undefined;
  /** The review that was made elsewhere of the skill with this main file. */
  vouchedFor?(path: string): Vouched | undefined;
}

/** What a root holds. */
export interface RootScan {
  skills: ProvidedSkill[];
  diagnostics: Diagnostic[];
  /** The real paths of all that was read. */
  followed: readonly string[];
}

/** Lists the skills of a root. */
export type ListRoot = (root: RootRequest) => Promise<RootScan>;

/** What a scan keeps, and what it does ahead. */
export interface ListerOptions {
  /** Without it, nothing is written, and what was read is kept in memory only. */
  cache?: DiskCache | undefined;
  auditing?: AuditOptions | undefined;
}

/** What is kept of a root from one scan to the next. */
interface Kept {
  listing: Listing;
  segments: Segments;
}

/** Makes the function that starts a scan. Each scan builds on the listings of the one before, or on the disk's. */
export function createLister({ cache, auditing }: ListerOptions): (context: ScanContext) => ListRoot {
  // Rows hold audits, which are of one registry's rules.
  const latest = new WeakMap<Registry, Map<string, Kept>>();
  return (context) => {
    const { config, registry } = context;
    const earlier = latest.get(registry);
    const current = new Map<string, Kept>();
    latest.set(registry, current);
    const formats = registry.formats.length > 0 ? registry.formats : [markdownFormat];
    const slotOf = cache && openSlots(config.stateDir, cache.code);
    const auditAhead = auditing && startAudits(auditing, cache, context);
    // Where the cache lies among skills, each write to it would call for another search, and another write.
    const ownFolder = realPathOf(cacheFolder(config.stateDir));

    return async ({ dirs, name, tier, trusted, approved, named, agentFolder, exclude = [], guard, vouchedFor }) => {
      const place = name ?? dirs;
      const key = [
        place,
        named,
        exclude,
        guard?.allowed,
        formats.map(({ format }) => format),
        cache?.rules,
        config.audit,
      ];
      const id = JSON.stringify(key);
      const kept = current.get(id) ??
        earlier?.get(id) ?? {
          listing: new Listing(slotOf && { slot: slotOf("rows", key), holdsAudits: cache?.rules !== undefined }),
          segments: createSegments(slotOf && [slotOf("index", place), slotOf("recent", place)]),
        };
      current.set(id, kept);

      const { listing, segments } = kept;
      const { rows, trail } = await listing.refresh(dirs, {
        formats,
        rootMayBeSkill: named,
        exclude: new Set([...exclude, ownFolder]),
        refuseLink: guard?.refuseLink,
        auditAhead,
      });
      const root = name === undefined ? dirs[0] : undefined;
      const origin: RootFacts = {
        tier,
        root,
        agentFolder,
        trusted,
        approved,
        formats,
        changed: () => listing.changed(),
      };
      const skills = rows.map((row) => new ScannedSkill(row, origin, vouchedFor?.(row.path)));
      keepIndexOf(origin, { skills, segments });
      return { skills, diagnostics: [...trail.diagnostics], followed: trail.followed };
    };
  };
}
