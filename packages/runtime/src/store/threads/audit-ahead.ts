import type { ScanContext } from "../../model/provider.js";
import { auditsFor } from "../audits.js";
import type { RefreshOptions } from "../scan/listing.js";

/** How a scan audits new skills before they are asked for, on several cores. */
export interface ThreadOptions {
  /**
   * For how many seconds this many new skills may be audited. `Infinity` says that every audit will be needed; less is
   * spent only on audits that can be saved.
   */
  secondsFor(count: number): number;
  /** The URLs of the plugins that add rules to the built-in ones. Undefined if one has none, which keeps all in one thread. */
  ruleModules: readonly string[] | undefined;
}

/** Makes the function that audits a scan's new skills. */
export function aheadAuditor(
  { secondsFor, ruleModules }: ThreadOptions,
  context: ScanContext,
): RefreshOptions["auditAhead"] {
  return (places, canSave) => {
    const seconds = secondsFor(places.length);
    // Audits that are neither needed nor saved would be done ahead again by every process.
    if (seconds <= 0 || (Number.isFinite(seconds) && !canSave())) return undefined;
    const rules = { modules: ruleModules ?? [], ids: context.registry.auditRules.map(({ id }) => id) };
    const { publishers } = auditsFor(context).trust();
    const job = { places, policy: context.config.audit, publishers, rules, deadline: Date.now() + seconds * 1000 };
    return import("./pool.js").then(({ auditInThreads }) =>
      auditInThreads(job, auditsFor(context), { alone: !ruleModules }),
    );
  };
}
