import { digestOf, findSkillFile, type SourceContext, slugOf } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import type { Planner, Site } from "@skillyard/sources";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { discover } from "./discover.js";

/** How to follow and stop work that may take long. */
export type Control = Pick<SourceContext, "signal" | "onProgress">;

/** What the sources are given of this runtime. */
export function sourceContext(
  session: Session,
  { config, host }: Snapshot,
  control: Control,
): Omit<SourceContext, "tempDir"> {
  const { clawHubUrl, timeoutSeconds } = config.skills.install;
  return {
    cwd: session.cwd,
    home: config.home,
    env: host.env,
    catalogDir: session.catalogDir,
    clawHubUrl,
    timeoutMs: timeoutSeconds === undefined ? undefined : timeoutSeconds * 1000,
    signal: control.signal,
    onProgress: control.onProgress,
    discover,
  };
}

/** Gives `@skillyard/sources` this runtime's sources, discovery and audit. */
export async function plannerOf(session: Session, snapshot: Snapshot, site: Site, control: Control): Promise<Planner> {
  const { config, registry, audits } = snapshot;
  const auditor = await audits.auditor();
  return {
    site,
    // A plugin's source is asked before the built-in ones, which between them claim every text.
    sources: registry.sources.toReversed(),
    context: sourceContext(session, snapshot, control),
    settingsOf: (source) => registry.settingsOf(source, config),
    examine(content, folder) {
      const main = findSkillFile(content.files.map(({ path }) => path));
      const { manifest } = parseSkill(content.files.find(({ path }) => path === main)?.bytes ?? "", { folder });
      const entry = config.skills.entries[slugOf(manifest.name)];
      // An entry without digests was written for what the user had then, and not for whatever arrives under its name.
      const accepted = entry?.enabled === true && entry.digests?.includes(digestOf(content.files)) === true;
      return { manifest, findings: auditor.audit({ ...content, manifest }), accepted };
    },
  };
}
