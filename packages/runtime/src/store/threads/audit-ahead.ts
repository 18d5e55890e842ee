import type { ScanContext } from "../../model/provider.js";
import type { AuditLimit } from "../audit-setup.js";
import { auditsFor } from "../audits.js";
import type { DiskCache } from "../cache/slots.js";
import type { RefreshOptions } from "../scan/listing.js";

/** Each skill that is left makes the prompt that it first matches load the rules. For more, a process is worth starting. */
const MANY_LEFT = 20;

/** How a provider's skills are audited. */
export interface AuditOptions {
  /**
   * For how many seconds this many new skills may be audited during a scan, on several cores. `Infinity` says that
   * every audit will be needed; less is spent only on audits that can be saved.
   */
  secondsFor?: ((count: number) => number) | undefined;
  /** The URLs of the plugins that add rules to the built-in ones. Undefined if one has none, which keeps all in one thread. */
  ruleModules?: readonly string[] | undefined;
  limit?: AuditLimit | undefined;
}

/** Sets up the audits of a scan, and makes the function that audits its new skills. */
export function startAudits(
  { secondsFor, ruleModules, limit }: AuditOptions,
  cache: DiskCache | undefined,
  context: ScanContext,
): RefreshOptions["auditAhead"] {
  const { stateDir, audit: policy } = context.config;
  const audits = auditsFor(context);
  const disk = cache?.rules === undefined ? undefined : { stateDir, code: cache.code, key: [cache.rules, policy] };
  audits.setUp({ disk, limit });
  return (places, canSave) => {
    const seconds = secondsFor?.(places.length) ?? 0;
    // Audits that are neither needed nor saved would be done ahead again by every process.
    if (seconds <= 0 || (Number.isFinite(seconds) && !canSave())) return undefined;
    const deadline = Date.now() + seconds * 1000;
    const ids = context.registry.auditRules.map(({ id }) => id);
    const { publishers } = audits.trust();
    // The limit could not stop another thread's rules.
    const helpers = ruleModules && !limit ? { modules: ruleModules, ids, policy, publishers, disk } : undefined;
    return import("./pool.js").then(async ({ auditInThreads }) => {
      const rows = await auditInThreads(places, audits, { deadline, helpers });
      if (places.filter(({ path }) => !rows.get(path)?.audit).length > MANY_LEFT) limit?.onUnfinished();
      return rows;
    });
  };
}
