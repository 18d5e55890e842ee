import type { Config } from "@skillyard/config";
import type { Diagnostic } from "@skillyard/core";
import { markdownFormat, type ScanOptions } from "@skillyard/loader";
import { cacheFolder, type DiskCache, openStore } from "../cache/store.js";
import type { SkillProvider } from "../provider.js";
import { realPathOf } from "../real-path.js";
import { Listing, type RefreshOptions } from "./listing.js";
import { listEntryUnpacker } from "./packing.js";
import type { Root } from "./roots.js";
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

/** Makes the function that starts a scan. Each scan builds on the listings of the one before, or on the disk's. */
export function createLister(cache?: DiskCache): (context: Parameters<SkillProvider["scan"]>[0]) => ListRoot {
  let latest = new Map<string, Listing>();
  return ({ config, registry }) => {
    const earlier = latest;
    const listings = new Map<string, Listing>();
    latest = listings;
    const formats = registry.formats.length > 0 ? registry.formats : [markdownFormat];
    const store = cache && openStore(config.stateDir, cache.code);
    const audit = cache?.rules === undefined ? undefined : [cache.rules, config.audit];

    const secondsFor = audit && cache?.auditAheadSeconds;
    const readAhead = secondsFor && aheadReader(secondsFor, config.audit);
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
          store && {
            rows: store("rows", key),
            index: [store("index", place), store("recent", place)],
            keepsAudits: audit !== undefined,
          },
        );
      listings.set(id, listing);

      const options = {
        formats,
        rootMayBeSkill: named,
        exclude: new Set([...exclude, ownFolder]),
        refuseLink: guard?.refuseLink,
      };
      const { rows, trail } = await listing.refresh(dirs, { ...options, readAhead });
      const origin = { tier, trusted, approved, listing, rows, unpackListEntry: listEntryUnpacker() };
      const skills = rows.map((row) => new ScannedSkill(row, origin));
      return { skills, diagnostics: [...trail.diagnostics], followed: trail.followed };
    };
  };
}

function aheadReader(secondsFor: (count: number) => number, policy: Config["audit"]): RefreshOptions["readAhead"] {
  return (places) => {
    const seconds = secondsFor(places.length);
    if (seconds <= 0) return undefined;
    const deadline = Date.now() + seconds * 1000;
    return import("./threads.js").then(({ readInThreads }) => readInThreads({ places, policy, deadline }));
  };
}
