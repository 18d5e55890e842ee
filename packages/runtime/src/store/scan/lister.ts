import type { Config } from "@skillyard/config";
import type { Diagnostic } from "@skillyard/core";
import { markdownFormat, type ScanOptions } from "@skillyard/loader";
import { cacheFolder, type DiskCache, openStore } from "../cache/slots.js";
import type { SkillProvider } from "../../model/provider.js";
import { realPathOf } from "../real-path.js";
import { Listing, type RefreshOptions } from "./listing.js";
import { listEntryUnpacker } from "../cache/packing.js";
import type { Root } from "../roots.js";
import { ScannedSkill } from "./scanned-skill.js";

/** Folders that are listed, and cached, as one. */
export interface RootRequest extends Omit<Root, "dir"> {
  dirs: readonly string[];
  /** What they go by from one scan to the next, if not by their paths. */
  name?: string;
  /** Real paths of folders to leave out. */
  exclude?: readonly string[];
  /** The check of links, with the folders that it allows. */
  guard?: { allowed: readonly string[]; refuseLink: ScanOptions["refuseLink"] } | undefined;
}

/** What a root holds. */
export interface RootScan {
  skills: ScannedSkill[];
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
  /**
   * Says for how many seconds this many new skills may be audited during the scan, on several cores. `Infinity` says
   * that every audit will be needed; less is spent only on audits that can be saved. Give it only if the rules are just
   * the built-in ones.
   */
  auditAheadSeconds?: ((count: number) => number) | undefined;
}

/** Makes the function that starts a scan. Each scan builds on the listings of the one before, or on the disk's. */
export function createLister({
  cache,
  auditAheadSeconds = cache?.auditAheadSeconds,
}: ListerOptions): (context: Parameters<SkillProvider["scan"]>[0]) => ListRoot {
  const keepsAudits = cache ? cache.rules !== undefined : auditAheadSeconds !== undefined;
  let latest = new Map<string, Listing>();
  return ({ config, registry }) => {
    const earlier = latest;
    const listings = new Map<string, Listing>();
    latest = listings;
    const formats = registry.formats.length > 0 ? registry.formats : [markdownFormat];
    const store = cache && openStore(config.stateDir, cache.code);
    const audit = keepsAudits ? [cache?.rules, config.audit] : undefined;
    const readAhead = audit && auditAheadSeconds && aheadReader(auditAheadSeconds, config.audit);
    // Where the cache lies among skills, each write to it would call for another search, and another write.
    const ownFolder = realPathOf(cacheFolder(config.stateDir));

    return async ({ dirs, name, tier, trusted, approved, named, exclude = [], guard }) => {
      const place = name ?? dirs;
      const key = [place, named, exclude, guard?.allowed, formats.map(({ format }) => format), audit];
      const id = JSON.stringify(key);
      const listing =
        listings.get(id) ??
        earlier.get(id) ??
        new Listing(
          keepsAudits,
          store && { rows: store("rows", key), index: [store("index", place), store("recent", place)] },
        );
      listings.set(id, listing);

      const options = {
        formats,
        rootMayBeSkill: named,
        exclude: new Set([...exclude, ownFolder]),
        refuseLink: guard?.refuseLink,
      };
      const { rows, trail } = await listing.refresh(dirs, { ...options, readAhead });
      const root = name === undefined ? dirs[0] : undefined;
      const origin = { tier, root, trusted, approved, listing, rows, unpackListEntry: listEntryUnpacker() };
      const skills = rows.map((row) => new ScannedSkill(row, origin));
      return { skills, diagnostics: [...trail.diagnostics], followed: trail.followed };
    };
  };
}

function aheadReader(secondsFor: (count: number) => number, policy: Config["audit"]): RefreshOptions["readAhead"] {
  return (places, canSave) => {
    const seconds = secondsFor(places.length);
    // Audits that are neither needed nor saved would be done ahead again by every process.
    if (seconds <= 0 || (Number.isFinite(seconds) && !canSave())) return undefined;
    const deadline = Date.now() + seconds * 1000;
    return import("../threads/audit-ahead.js").then(({ readInThreads }) => readInThreads({ places, policy, deadline }));
  };
}
