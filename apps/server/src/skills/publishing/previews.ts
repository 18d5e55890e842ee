import type { Preview, User } from "@skillyard/team/api";
import type { Context } from "../../context.js";
import { requireVisible, visibleVersion } from "../access.js";
import { inspectorOf } from "../audits/inspector.js";
import { auditVersion, statusOfVersion } from "../detail.js";
import { planOwnRollback } from "../editing.js";
import { planRevocation } from "../review/reviewing.js";
import type { Dossier } from "../storage/dossier.js";
import { servedOf } from "../storage/standing.js";
import { type Plan, previewOf } from "./plans.js";
import { planPublish, planTeamRollback, planWithdrawal } from "./publishing.js";
import { planErasure } from "./purging.js";

/** The changes that can alter what is served. */
export const PREVIEWED = ["publish", "rollback", "revoke", "withdraw", "purge"] as const;

/** A change to preview, with what its own route would be sent. */
export interface Question {
  action: (typeof PREVIEWED)[number];
  version?: number | undefined;
  keepOld: boolean;
  files: readonly string[];
}

/** What would be served after a change. It is refused whatever the change itself would be refused for. */
export async function preview(context: Context, user: User, id: string, question: Question): Promise<Preview> {
  const dossier = await requireVisible(context.store.db, user, id);
  const plan = await planOf(context, user, dossier, question);
  const shown = previewOf(plan);
  const remarks: string[] = [];
  for (const { before, after } of plan.moves) {
    const { slug, tier } = before.skill;
    if (tier !== "team") continue;
    const [was, served] = [servedOf(before), servedOf(after)];
    if (!was !== !served && (await inspectorOf(context).coreSkill(slug)))
      remarks.push(served ? `It takes the place of the core skill "${slug}".` : `Agents get the core "${slug}" again.`);
    for (const holder of [dossier, before]) {
      const stored = holder.versions.find(({ digest }) => digest === served?.digest);
      if (!stored) continue;
      if (statusOfVersion(await auditVersion(context, user, holder, stored)) === "flagged")
        remarks.push(
          `The audit now flags version ${served?.number} of "${slug}", so agents and laptops will not get it.`,
        );
      break;
    }
  }
  // These follow from the server's own rules and skills, which no user's change can move.
  return { ...shown, warnings: [...shown.warnings, ...remarks] };
}

async function planOf({ store }: Context, user: User, dossier: Dossier, question: Question): Promise<Plan> {
  const { db } = store;
  const version = visibleVersion(dossier, user, question.version);
  switch (question.action) {
    case "publish":
      return planPublish(db, user, dossier, version.digest, question);
    case "rollback":
      return dossier.skill.tier === "team"
        ? planTeamRollback(db, user, dossier, version.number, question)
        : planOwnRollback(db, user, dossier, version.number);
    case "revoke":
      return planRevocation(db, user, dossier, version);
    case "withdraw":
      return planWithdrawal(user, dossier);
    case "purge":
      return planErasure(db, store.dialect, user, version, question.files);
  }
}
