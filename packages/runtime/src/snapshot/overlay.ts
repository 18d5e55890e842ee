import { openJudge } from "../judge/judge.js";
import type { SkillProvider } from "../model/provider.js";
import { type Audits, createAudits } from "../store/audits.js";
import { overlaid } from "./layered-shelf.js";
import { scanProviders } from "./scan.js";
import { createSession, type Session } from "./session.js";
import type { Snapshot } from "./snapshot.js";

/** A session with a provider's skills over another's, whose audits and index it shares. `detach` stops it following that one. */
export function overlaySession(base: Session, provider: SkillProvider): { session: Session; detach(): void } {
  let audits: Audits | undefined;

  async function load(): Promise<Snapshot> {
    const below = await base.current();
    const { config, registry } = below;
    const { skills, diagnostics } = await scanProviders([provider], { config, registry });
    if (audits?.auditor !== below.audits.auditor) audits = createAudits(below.audits.auditor, below.audits.trust);
    audits.retain(skills);
    const shelf = overlaid(below.shelf, skills);
    const own = new Set(skills);
    const judge = await openJudge({ ...below, shelf, audits });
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
