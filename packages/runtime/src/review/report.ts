import {
  digestOf,
  type Finding,
  type Manifest,
  type Opinion,
  type Risk,
  type Signature,
  slugOf,
} from "@skillyard/core";
import { declaredPermissions } from "@skillyard/core/internal";
import {
  decisionOf,
  type HistoryEntry,
  lastApproved,
  offeredTerms,
  type Review,
  type ReviewState,
  riskOf,
  type SignedOpinion,
  type Terms,
  verdictOf,
} from "@skillyard/review";
import { commandFor, personalStep } from "../judge/fixes.js";
import type { ProvidedSkill, Tier } from "../model/provider.js";
import type { Status } from "../model/record.js";
import { type ImportsReport, importsReport } from "../packages/missing-imports.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { approvalIn, isVouchedFor, termsFor, withVouching } from "./approvals.js";
import { abilitiesHere, confinementFor } from "./confinement.js";
import { type Differences, differencesOf } from "./differences.js";
import { createFileStore } from "./file-store.js";
import { canExecute, type Grants, grantsOf, hasPrograms, keyUsesOf } from "./grants.js";
import { readKeptContent } from "./kept-content.js";
import { unshownKeyOf, unshownKeyWarning } from "./secrets.js";
import type { Subject } from "./subject.js";

/** Where the review of a skill's current content stands. */
export interface ReviewStanding extends Terms {
  name: string;
  path: string;
  tier: Tier;
  digest: string;
  state: ReviewState;
  /** It is approved because it is shipped, and not by a person. */
  shipped: boolean;
  /** Set if it is rejected, and a new review has been requested since. */
  requested?: true;
  /** Its `primaryEnv`, if it does not get that until it is approved again, since its review did not show it. */
  unshown?: string;
}

/** One line of the list of reviews. */
export interface ListedReview extends ReviewStanding {
  /** Absent until the content is analysed. */
  risk?: Risk;
  /** This content is not approved, and another of this name is. */
  changed: boolean;
}

/** All that a reviewer needs to decide. */
export interface ReviewReport extends ReviewStanding {
  status: Status;
  /** Of a signed skill. It says who wrote the files, and approves nothing. */
  signature?: Signature;
  risk: Risk;
  findings: readonly Finding[];
  /** The gravest of `opinions`, or why there is none. */
  ai: Opinion;
  opinions: readonly SignedOpinion[];
  grants: Grants;
  /** What its programs can do once it is approved, in sentences. Empty if it has none. */
  abilities: string[];
  /** Of content that waits for an approval: the terms of the skill's last approval, which hold again unless others are given. */
  offered?: Terms;
  /** What its scripts import and would not find here. */
  imports?: ImportsReport;
  /** Absent if this content is approved, or no other is. It has no `diff` if the approved copy is gone. */
  changes?: { since: string } & Partial<Differences>;
  history: readonly HistoryEntry[];
  /** What an approval does not lift. */
  warnings: string[];
  /** Every step that is left before the skill can execute. */
  steps: string[];
}

/** Reports on the content that was opened. Its abilities are those under `proposed`, if that is given. */
export async function reviewReport(subject: Subject, proposed?: Terms): Promise<ReviewReport> {
  const { snapshot, skill, opened, record, key, store } = subject;
  const { name, path, tier, digest, status, findings } = record;
  const reviews = await store.list(key.skill);
  const review = reviews.find((each) => each.digest === digest);
  const standing = reviewStandingOf(snapshot, skill, { digest, manifest: opened.manifest }, review);
  const opinions = review?.analysis?.opinions ?? [];
  const unasked = review?.state === "pending" ? "The analysis has not ended." : "No review has been requested.";
  const ai: Opinion = review?.analysis ? verdictOf(opinions) : { reviewed: false, reason: unasked };
  const base = standing.state === "approved" ? undefined : lastApproved(reviews);
  const grants = grantsOf(snapshot, skill, opened);
  const offered = standing.state === "approved" && !standing.unshown ? undefined : offeredTerms(reviews);
  const imports = await importsReport(snapshot, skill, opened);
  const meant = proposed ?? offered;
  const terms = meant ? termsFor(skill, digest, { ...meant, state: "approved" }) : standing;
  const confinement = confinementFor(snapshot, { manifest: opened.manifest, digest }, { ...terms, state: "approved" });
  return {
    ...{ name, path, tier, digest, ...standing, status },
    ...(record.signature && { signature: record.signature }),
    risk: riskOf(findings, opinions),
    findings,
    ai,
    opinions,
    grants,
    abilities: hasPrograms(grants)
      ? [
          ...(await abilitiesHere(snapshot, confinement)),
          ...(await keyUsesOf(opened, snapshot.registry, grants.secrets)),
        ]
      : [],
    ...(offered && { offered }),
    ...(imports && { imports }),
    ...(base && { changes: await changesSince(base, subject) }),
    history: review?.history ?? [],
    warnings: [
      ...warningsOf(subject),
      ...(standing.unshown ? [unshownKeyWarning(snapshot, record, standing.unshown)] : []),
    ],
    steps: [...record.fixes, ...(standing.state === "approved" ? [] : approvalSteps(subject, ai))],
  };
}

/** The loaded skills that can execute something or have been reviewed. Nothing is audited for this. */
export async function listReviews(snapshot: Snapshot): Promise<ListedReview[]> {
  const all = await createFileStore(snapshot.config.stateDir).list();
  const listed: ListedReview[] = [];
  for (const skill of snapshot.shelf.skills) {
    const opened = await skill.open();
    const { name } = opened.manifest;
    const slug = slugOf(name);
    const reviews = all.filter((review) => review.skill === slug);
    if (reviews.length === 0 && !canExecute(grantsOf(snapshot, skill, opened))) continue;
    const digest = digestOf(opened.files);
    const review = reviews.find((each) => each.digest === digest);
    const standing = reviewStandingOf(snapshot, skill, { digest, manifest: opened.manifest }, review);
    const changed = standing.state !== "approved" && lastApproved(reviews) !== undefined;
    const risk = review?.analysis?.risk;
    listed.push({ name, path: skill.path, tier: skill.tier, digest, ...standing, ...(risk && { risk }), changed });
  }
  return listed;
}

function reviewStandingOf(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  content: { digest: string; manifest: Manifest },
  review: Review | undefined,
): Terms & Pick<ReviewStanding, "state" | "shipped" | "requested" | "unshown"> {
  const { digest, manifest } = content;
  const approvedElsewhere = isVouchedFor(snapshot, skill, digest) && !(review && decisionOf(review));
  const approval = approvalIn(review);
  const unshown = unshownKeyOf(snapshot, skill, manifest, withVouching(snapshot, skill, content, approval));
  return {
    state: approvedElsewhere ? "approved" : approval.state,
    ...(approval.state === "rejected" && review?.state === "pending" && { requested: true }),
    shipped: approvedElsewhere && skill.vouched?.digest !== digest,
    ...termsFor(skill, digest, approval),
    ...(unshown && { unshown }),
  };
}

async function changesSince({ digest }: Review, { snapshot, opened }: Subject): Promise<ReviewReport["changes"]> {
  const before = await readKeptContent(snapshot.config.stateDir, digest);
  return { since: digest, ...(before && (await differencesOf(before, opened.files))) };
}

function warningsOf({ record: { flagged, status, reasons }, opened }: Subject): string[] {
  return [
    ...declaredPermissions(opened.manifest.metadata).problems.map(
      (problem) => `Part of metadata.skillyard.permissions grants nothing. ${problem}`,
    ),
    ...(flagged ? ["The audit flags this skill, and an approval does not whitelist it."] : []),
    ...(status === "ineligible" ? [`It cannot run here, approved or not: ${reasons.join("; ")}`] : []),
  ];
}

function approvalSteps({ snapshot: { config, audience }, record }: Subject, ai: Opinion): string[] {
  const request = `Get the AI review that review.requireAi asks for: ${commandFor("review request", record, config)}`;
  const approve = personalStep(`read the skill and run: ${commandFor("review approve", record, config)}`, audience);
  return config.review.requireAi && !ai.reviewed ? [request, approve] : [approve];
}
