import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Auditor } from "@skillyard/auditor";
import { type Diagnostic, reportError, type SourceHit } from "@skillyard/core";
import { blankManifest } from "@skillyard/core/internal";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { sourceContext } from "./planner.js";

type RemoteHit = SourceHit & { source: string; installed: boolean };

/** Searches the named sources. One that fails is a diagnostic, so that the others' hits still count. */
export async function searchSources(
  session: Session,
  snapshot: Snapshot,
  { query, ids, withholdFlagged }: { query: string; ids: readonly string[]; withholdFlagged: boolean },
): Promise<{ results: RemoteHit[]; diagnostics: Diagnostic[] }> {
  const results: RemoteHit[] = [];
  const diagnostics: Diagnostic[] = [];
  const tempDir = await mkdtemp(join(tmpdir(), "skillyard-search-"));
  for (const source of snapshot.registry.sources.filter(({ id }) => ids.includes(id))) {
    try {
      const settings = snapshot.registry.settingsOf(source, snapshot.config);
      const hits = (await source.search?.(query, { ...sourceContext(session, snapshot, {}), tempDir, settings })) ?? [];
      for (const { name, description } of hits) {
        const installed = snapshot.shelf.find(name.slice(name.lastIndexOf("/") + 1)) !== undefined;
        const withheld = withholdFlagged && isFlagged(await snapshot.audits.auditor(), description);
        results.push({ name, description: withheld ? "" : description, source: source.id, installed });
      }
    } catch (error) {
      const { code, message, fix } = reportError(error);
      diagnostics.push({ code, severity: "warning", message: `${source.id} could not be searched: ${message}`, fix });
    }
  }
  await rm(tempDir, { recursive: true, force: true });
  return { results, diagnostics };
}

/** A stranger's summary is text for an agent like any other, so it is audited too. */
function isFlagged(auditor: Auditor, text: string): boolean {
  const files = [{ path: "SKILL.md", bytes: Buffer.from(text), executable: false }];
  return auditor.audit({ files, problems: [], manifest: blankManifest() }).some(({ flags }) => flags);
}
