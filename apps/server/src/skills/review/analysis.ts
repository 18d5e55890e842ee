import { advance, type Review } from "@skillyard/review";
import { gatherOpinions } from "@skillyard/runtime";
import { appendLog } from "../../activity/log.js";
import type { Context, Job } from "../../context.js";
import { inspectVersion } from "../audits/inspections.js";
import { inspectorOf } from "../audits/inspector.js";
import { filesOfVersion, readDossier } from "../storage/dossier.js";
import { storeReview } from "../storage/ledger.js";

// No user can have this name.
const ANALYST = "(server)";

/** Audits a pending request and asks the reviewer plugins. It executes nothing, and may be called again at any time. */
export async function analyse(context: Context, { skillId, digest }: Job): Promise<void> {
  const { store, config } = context;
  const dossier = await readDossier(store.db, skillId);
  const version = dossier?.versions.find((each) => each.digest === digest);
  if (!version || !awaitsAnalysis(dossier?.reviews.get(digest))) return;

  const { manifest, findings, failed } = await inspectVersion(context, version);
  // Nobody may approve what the audit has not seen, so the request waits until that has succeeded.
  if (failed) return;
  const { registry } = inspectorOf(context);
  const skill = { manifest, files: await filesOfVersion(store.db, version), problems: [] };
  const opinions = await gatherOpinions(registry, skill, { findings, config, env: process.env });

  await store.write("skills", async (trx) => {
    // Meanwhile the request may have been withdrawn, or analysed by another replica.
    const review = (await readDossier(trx, skillId))?.reviews.get(digest);
    if (!review || !awaitsAnalysis(review)) return;
    const at = new Date().toISOString();
    const analysed = advance(review, { type: "analysed", by: { id: ANALYST }, at, digest, findings, opinions });
    await storeReview(trx, skillId, analysed, findings);
    const detail = `Risk: ${analysed.analysis?.risk}`;
    await appendLog(trx, { actor: ANALYST, action: "review.analysed", skill: version.slug, digest, detail });
  });
}

/** The requests whose analysis has not ended, oldest first. */
export function unanalysed({ store }: Pick<Context, "store">): Promise<Job[]> {
  return store.db
    .selectFrom("skill_reviews")
    .select(["skill_id as skillId", "digest"])
    .where("state", "=", "pending")
    .where("findings", "is", null)
    .orderBy("requested_at")
    .execute();
}

function awaitsAnalysis(review: Review | undefined): boolean {
  return review?.state === "pending" && !review.analysis;
}
