import { maskSecrets } from "@skillyard/auditor/report";
import type { Diagnostic } from "@skillyard/core";
import { requireChoice, splitAddress } from "@skillyard/core/internal";
import { configuredRegistry } from "@skillyard/sources/internal";
import { withheld } from "../judge/withhold.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { IndexedShelf } from "../snapshot/precedence.js";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { nameOf } from "../store/names.js";
import { installFolder } from "../store/roots.js";
import type { ReportOptions } from "./heading.js";

/** One hit of `search`. */
export interface SearchResult {
  name: string;
  description: string;
  source: string;
  installed: boolean;
}

/** Where to search. */
export interface SearchOptions extends ReportOptions {
  /** Sources to ask whatever the config says. */
  sources?: readonly string[] | undefined;
}

/** The result of `search`. */
export interface SearchReport {
  results: SearchResult[];
  /** The sources that could not be searched. */
  diagnostics?: Diagnostic[];
}

/** One row of `sources`. */
export interface SourceReport {
  name: string;
  enabled: boolean;
  count?: number;
  url?: string;
  path?: string;
}

const RANKED_HITS = 10;

/** Searches the loaded skills, the catalog, and the other sources that the config or the caller allows. */
export async function searchReport(session: Session, query: string, options: SearchOptions): Promise<SearchReport> {
  const snapshot = await session.current();
  const known = snapshot.registry.sources.map(({ id }) => id);
  const asked = (options.sources ?? []).map((id) => requireChoice("source", id, known));
  const { allowClawHub, allowEmbedded } = snapshot.config.skills.install;
  const results = await searchShelves(snapshot, query, {
    ...options,
    catalog: allowEmbedded || asked.includes("embedded"),
  });

  const ids = [...asked, ...(allowClawHub ? ["clawhub"] : [])].filter((id) => id !== "embedded");
  if (ids.length === 0) return { results };
  const { searchSources } = await import("../install/remote-search.js");
  const remote = await searchSources(session, snapshot, {
    query,
    ids,
    withholdFlagged: options.withholdFlagged ?? false,
  });
  return {
    results: [...results, ...remote.results],
    ...(remote.diagnostics.length > 0 && { diagnostics: remote.diagnostics }),
  };
}

async function searchShelves(
  snapshot: Snapshot,
  query: string,
  options: ReportOptions & { catalog: boolean },
): Promise<SearchResult[]> {
  const catalog = await snapshot.catalog();
  const shelves = options.catalog ? [snapshot.shelf, catalog] : [snapshot.shelf];
  const hits = new Set([
    ...shelves.flatMap((shelf) => containing(shelf, query)),
    ...shelves.flatMap((shelf) => ranked(shelf, query)),
  ]);

  const results: SearchResult[] = [];
  for (const skill of hits) {
    const [name, { description }] = [nameOf(skill), skill.manifest];
    const installed = snapshot.shelf.find(name);
    if (skill.tier === "catalog" && installed && hits.has(installed)) continue;
    const record = options.withholdFlagged ? withheld(await snapshot.recordOf(skill), snapshot) : undefined;
    results.push({
      name: record?.name ?? name,
      description: maskSecrets(record?.manifest.description ?? description),
      source: skill.tier === "core" || catalog.find(name)?.manifest.description === description ? "embedded" : "local",
      installed: installed !== undefined,
    });
  }
  return results;
}

/** The sources that an agent can install from, and whether the config lets it. */
export async function sourcesReport({ config, catalog, host }: Snapshot): Promise<{ sources: SourceReport[] }> {
  const { allowEmbedded, allowClawHub, allowLocal, clawHubUrl } = config.skills.install;
  const registry = configuredRegistry({ clawHubUrl, env: host.env });
  return {
    sources: [
      { name: "embedded", enabled: allowEmbedded, count: (await catalog()).skills.length },
      { name: "clawhub", enabled: allowClawHub, url: splitAddress(registry).shown },
      { name: "local", enabled: allowLocal, path: installFolder(config) },
    ],
  };
}

function containing(shelf: IndexedShelf, query: string): ProvidedSkill[] {
  const wanted = query.trim().toLowerCase();
  const where = (field: "name" | "description"): ProvidedSkill[] =>
    shelf.skills.filter(({ manifest }) => manifest[field].toLowerCase().includes(wanted));
  return [...where("name"), ...where("description")];
}

function ranked(shelf: IndexedShelf, query: string): ProvidedSkill[] {
  return shelf
    .index()
    .search(query, { limit: RANKED_HITS })
    .map(({ document }) => document.skill);
}
