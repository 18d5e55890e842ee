import { digestOf, slugOf } from "@skillyard/core";
import { describeTerms } from "@skillyard/review";
import { hidingTier, statusOf } from "@skillyard/runtime/internal";
import type { SkillDetail, User } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { actionsOf, CORE, requireCore, requireVisible, visibleVersion, visibleVersions } from "./access.js";
import { type Inspection, inspectOpened, inspectVersion } from "./audits/inspections.js";
import { inspectorOf } from "./audits/inspector.js";
import { carriedTerms, readSuccession, termsText } from "./publishing/succession.js";
import { whyUnserved } from "./publishing/withdrawn.js";
import { requirementsOf } from "./requirements.js";
import { revocationOf } from "./review/revocations.js";
import { type Dossier, isApproved, purgedVersions, reviewOf, servedVersion, type Version } from "./storage/dossier.js";
import { approvalIn, readFindings } from "./storage/ledger.js";
import { rolledBackOf, type Standing } from "./storage/standing.js";

/** A skill at one version: by default, the current one. */
export async function skillDetail(context: Context, user: User, id: string, number?: number): Promise<SkillDetail> {
  if (id.startsWith(CORE)) return coreDetail(context, user, id, number);
  const dossier = await requireVisible(context.store.db, user, id);
  const { skill } = dossier;
  const [version, current] = [visibleVersion(dossier, user, number), visibleVersion(dossier, user)];
  const visible = visibleVersions(dossier, user);
  const shown = await auditVersion(context, user, dossier, version);
  const served = visible.find((each) => each === servedVersion(dossier)) ?? version;
  const isOwner = skill.owner_id === user.id;
  const { db } = context.store;
  const carried = isApproved(dossier, version)
    ? undefined
    : carriedTerms(dossier, await readSuccession(db, dossier, version));
  const rolledBack = new Set(rolledBackOf(skill));
  return {
    ...describe(context, shown),
    id,
    tier: skill.tier,
    version: version.number,
    current: current.number,
    digest: version.digest,
    ...(skill.owner !== null && { owner: skill.owner }),
    ...(skill.tier === "team" && (await hiding(context, user, skill.slug, "team"))),
    ...(isOwner && (await hiddenByOwn(context, dossier))),
    ...(skill.tier === "team" && skill.served === null && { unserved: await whyUnserved(db, skill) }),
    ...(carried && { carriedTermsText: describeTerms(carried) }),
    status: statusOfVersion(
      served.digest === version.digest ? shown : await auditVersion(context, user, dossier, served),
    ),
    state: reviewOf(dossier, current).state,
    ...revocationOf(reviewOf(dossier, current)),
    updatedAt: isOwner || skill.tier === "team" ? skill.updated_at : current.created_at,
    versions: visible.map((each) => ({
      number: each.number,
      digest: each.digest,
      author: each.author,
      message: each.message,
      state: reviewOf(dossier, each).state,
      ...revocationOf(reviewOf(dossier, each)),
      served: each.number === skill.served,
      rolledBack: rolledBack.has(each.digest),
      termsText: termsText(dossier, each),
      createdAt: each.created_at,
      can: actionsOf(context, dossier, user, each),
    })),
    revoked:
      skill.tier === "team" ? dossier.versions.flatMap((each) => (visible.includes(each) ? [] : each.number)) : [],
    purged: await purgedVersions(db, id),
    can: actionsOf(context, dossier, user, version),
  };
}

async function coreDetail(context: Context, user: User, id: string, number?: number): Promise<SkillDetail> {
  const skill = await requireCore(context, id, number);
  const audited = await inspectOpened(context, skill, user);
  return {
    ...describe(context, audited),
    ...(await hiding(context, user, slugOf(skill.manifest.name), "core")),
    id,
    tier: "core",
    version: 1,
    digest: digestOf(skill.files),
    status: statusOfVersion(audited),
    state: "approved",
    versions: [],
    purged: [],
    can: ["fork"],
  };
}

/** Audits a version as it would be today, marking what its approval accepts. */
export async function auditVersion(
  context: Context,
  user: User,
  dossier: Standing,
  version: Version,
): Promise<Inspection> {
  const { db } = context.store;
  const inspection = await inspectVersion(context, version, user);
  const approved = approvalIn(reviewOf(dossier, version), await readFindings(db, version.skill_id, version.digest));
  const reasons = new Map(approved?.accepted.map(({ fingerprint, reason }) => [fingerprint, reason]));
  const findings = inspection.findings.map((finding) => {
    const accepted = reasons.get(finding.fingerprint ?? "");
    return accepted === undefined ? finding : { ...finding, accepted };
  });
  return { ...inspection, findings };
}

/** The status of audited content. */
export function statusOfVersion({ manifest, findings }: Inspection): SkillDetail["status"] {
  const flagged = findings.some(({ flags, accepted }) => flags && accepted === undefined);
  return statusOf(manifest.unreadable.length === 0, flagged, findings);
}

type Described =
  | "name"
  | "slug"
  | "description"
  | "emoji"
  | "body"
  | "files"
  | "requirements"
  | "findings"
  | "diagnostics"
  | "signature";

function describe(context: Context, audited: Inspection): Pick<SkillDetail, Described> {
  const { body, findings, files, diagnostics, signature } = audited;
  const { name, description, emoji } = audited.manifest;
  // Nobody is advised to run a command that a flagged skill supplies.
  const manifest = statusOfVersion(audited) === "flagged" ? { ...audited.manifest, install: [] } : audited.manifest;
  return {
    name,
    slug: slugOf(name),
    description,
    ...(emoji && { emoji }),
    ...(signature && { signature }),
    body,
    findings,
    files,
    requirements: requirementsOf(manifest, inspectorOf(context).registry.installerKinds),
    diagnostics,
  };
}

async function hiding(
  { store }: Context,
  user: User,
  slug: string,
  tier: "team" | "core",
): Promise<Pick<SkillDetail, "hiddenBy" | "hiddenById">> {
  const namesakes = await store.db
    .selectFrom("skills")
    .select(["id", "tier"])
    .where("served_slug", "=", slug)
    .where((where) => where.or([where("owner_id", "=", user.id), where("tier", "=", "team")]))
    .execute();
  const tiers = namesakes.map((each) => each.tier);
  const hiddenBy = hidingTier(tier, tiers);
  return { hiddenBy, hiddenById: namesakes.find((each) => each.tier === hiddenBy)?.id };
}

/** The team or core skill that an owner's agents would get but for this one. */
async function hiddenByOwn(context: Context, dossier: Dossier): Promise<Pick<SkillDetail, "hides">> {
  const own = servedVersion(dossier);
  if (!own) return {};
  const team = await context.store.db
    .selectFrom("skills as s")
    .innerJoin("skill_versions as v", (on) => on.onRef("v.skill_id", "=", "s.id").onRef("v.number", "=", "s.served"))
    .select(["s.id", "v.number as version", "v.author", "v.digest"])
    .where("s.tier", "=", "team")
    .where("s.slug", "=", own.slug)
    .executeTakeFirst();
  if (team) {
    const { digest, ...theirs } = team;
    return { hides: { ...theirs, tier: "team", isSame: digest === own.digest } };
  }
  const core = await inspectorOf(context).coreSkill(own.slug);
  if (!core) return {};
  return { hides: { id: CORE + own.slug, tier: "core", version: 1, isSame: digestOf(core.files) === own.digest } };
}
