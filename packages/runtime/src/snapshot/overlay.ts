import { type AuditCache, createAuditCache } from "../store/audits.js";
import { createJudge } from "../judge/judge.js";
import { overlaid } from "./layered-shelf.js";
import type { SkillProvider } from "../model/provider.js";
import { createSession, type Session } from "./session.js";
import type { Snapshot } from "./snapshot.js";

/** A session with a provider's skills over another's, whose audits and index it shares. `detach` stops it following that one. */
export function overlaySession(base: Session, provider: SkillProvider): { session: Session; detach(): void } {
  let audits: AuditCache | undefined;

  async function load(): Promise<Snapshot> {
    const below = await base.current();
    const { config, registry, auditor } = below;
    const { skills, diagnostics } = config.skills.enabled
      ? await provider.scan({ config, registry })
      : { skills: [], diagnostics: [] };
    if (audits?.auditor !== auditor) audits = createAuditCache(auditor);
    audits.retain(skills);
    const shelf = overlaid(below.shelf, skills);
    const own = new Set(skills);
    const judge = createJudge({ ...below, shelf }, audits, below.warnOfFlagged);
    return {
      ...below,
      shelf,
      diagnostics: [...below.diagnostics, ...diagnostics],
      recordOf: (skill) => (own.has(skill) ? judge : below).recordOf(skill),
      openFresh: (skill) => (own.has(skill) ? judge : below).openFresh(skill),
    };
  }

  const session = createSession(load, { cwd: base.cwd, catalogDir: base.catalogDir, remote: base.remote });
  return { session, detach: base.onChange(session.invalidate) };
}
