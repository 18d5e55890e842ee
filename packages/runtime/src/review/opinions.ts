import { maskSecrets } from "@skillyard/auditor/report";
import type { Config } from "@skillyard/config";
import { type AuditSubject, messageOf, type Opinion, type Registry, type Reviewer } from "@skillyard/core";
import { isOpinion, type SignedOpinion } from "@skillyard/review";

type Context = Parameters<Reviewer["review"]>[1];

/** Asks every reviewer at once. One that fails has not reviewed; only an abort is an error. */
export async function gatherOpinions(
  registry: Registry,
  skill: AuditSubject,
  { config, ...context }: Omit<Context, "settings"> & { config: Config },
): Promise<SignedOpinion[]> {
  const { signal } = context;
  signal?.throwIfAborted();
  const asked = registry.reviewers.map(async (reviewer) => ({
    reviewer: reviewer.id,
    ...storable(await opinionOf(reviewer, skill, { ...context, settings: registry.settingsOf(reviewer, config) })),
  }));
  // A plugin may ignore the signal.
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    Promise.all(asked)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", abort));
  });
}

async function opinionOf(reviewer: Reviewer, skill: AuditSubject, context: Context): Promise<Opinion> {
  try {
    // Each gets a copy, so that none can change the findings that the risk comes from.
    const answer: unknown = await reviewer.review(skill, { ...context, findings: structuredClone(context.findings) });
    if (isOpinion(answer)) return answer;
    return { reviewed: false, reason: `The reviewer "${reviewer.id}" returned something that is not an opinion.` };
  } catch (error) {
    return { reviewed: false, reason: `The reviewer "${reviewer.id}" failed: ${messageOf(error)}` };
  }
}

/** Only the known fields, and no credential that a model quoted. */
function storable(opinion: Opinion): Opinion {
  if (!opinion.reviewed) return { reviewed: false, reason: maskSecrets(opinion.reason) };
  const { risk, summary, model } = opinion;
  const findings = opinion.findings.map(({ severity, description, file, line }) => ({
    severity,
    description: maskSecrets(description),
    ...(file ? { file: maskSecrets(file) } : {}),
    ...(line ? { line } : {}),
  }));
  return { reviewed: true, risk, summary: maskSecrets(summary), findings, ...(model ? { model } : {}) };
}
