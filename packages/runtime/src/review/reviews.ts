import { SkillyardError } from "@skillyard/core";
import {
  advance,
  checkedTerms,
  draftOf,
  type GivenTerms,
  hasTerms,
  offeredTerms,
  type Review,
  type ReviewEvent,
  refusalsOf,
  type SignedOpinion,
  type Terms,
  unrequiredKeyOf,
  verdictOf,
} from "@skillyard/review";
import { commandFor } from "../judge/fixes.js";
import type { Session } from "../snapshot/session.js";
import { loginName } from "../store/login-name.js";
import { approvalIn } from "./approvals.js";
import { keepContent } from "./kept-content.js";
import { gatherOpinions } from "./opinions.js";
import { type ListedReview, listReviews, type ReviewReport, reviewReport } from "./report.js";
import { unshownKeyOf } from "./secrets.js";
import { openSubject, type Subject } from "./subject.js";

/** How an analysis is followed and stopped. */
export interface RequestOptions {
  signal?: AbortSignal | undefined;
  onProgress?(message: string): void;
}

/** A request for a review. */
interface ReviewRequest extends RequestOptions {
  /** Keeps a pending analysis that has an AI's verdict, so that it is not paid for twice. */
  keepVerdict?: boolean | undefined;
  /** As for `show`. */
  terms?: GivenTerms | undefined;
}

/** An approval of the content that a person has seen. If no term is given, the report's `offered` ones hold. */
export interface ApproveOptions extends RequestOptions, GivenTerms {
  digest: string;
  /** The length of the history that was seen. With it, a decision or analysis made meanwhile is not passed over. */
  revision?: number | undefined;
  reason?: string | undefined;
}

/** The reviews of the loaded skills, by the person at this machine. Never offer `approve` or `reject` to an agent. */
export interface Reviews {
  /** Analyses the current content, anew if it was before. Approved content is left as it is. */
  request(name: string, options?: ReviewRequest): Promise<ReviewReport>;
  /** Writes nothing, and asks no reviewer. With `terms`, the abilities are those that an approval under them gives. */
  show(name: string, terms?: GivenTerms): Promise<ReviewReport>;
  /** Makes the request too, if there is none. Approving again replaces the terms. */
  approve(name: string, options: ApproveOptions): Promise<ReviewReport>;
  /** Rejects the current content, or revokes its approval. No reviewer is asked. */
  reject(name: string, options?: { reason?: string | undefined }): Promise<ReviewReport>;
  list(): Promise<ListedReview[]>;
}

const NOT_ASKED: SignedOpinion = {
  reviewer: "skillyard",
  reviewed: false,
  reason: "It was rejected before a reviewer had answered.",
};

/** Opens the reviews that are kept in the config's state folder. */
export function openReviews(session: Session): Reviews {
  const open = async (name: string): Promise<Subject> => openSubject(await session.current(), name);
  return {
    show: async (name, terms) => reviewReport(await open(name), terms && checkedTerms(terms)),
    list: async () => listReviews(await session.current()),
    async request(name, options = {}) {
      const subject = await open(name);
      const terms = options.terms && checkedTerms(options.terms);
      if (!(options.keepVerdict && hasVerdict(await subject.store.get(subject.key)))) await analyse(subject, options);
      return reviewReport(subject, terms);
    },
    async approve(name, options) {
      const given = hasTerms(options) ? checkedTerms(options) : undefined;
      let subject = await open(name);
      assertSeen(subject, options.digest);
      const seen = await subject.store.get(subject.key);
      let revision = options.revision ?? seen?.history.length ?? 0;
      if (!isDecidable(seen) && revision === (seen?.history.length ?? 0)) {
        revision = (await analyse(subject, options)).history.length;
        // The analysis can take minutes.
        subject = await open(name);
        assertSeen(subject, options.digest);
      }
      const { snapshot, skill, opened, store, key } = subject;
      const isSettled = seen?.state === "approved" && !unshownKeyOf(snapshot, skill, opened.manifest, approvalIn(seen));
      const offered = isSettled ? undefined : offeredTerms(await store.list(key.skill));
      await approve(subject, { ...options, revision }, given ?? offered);
      // A server that runs under the earlier terms is ended.
      if (seen?.state === "approved") session.invalidate();
      return reviewReport(subject);
    },
    async reject(name, { reason } = {}) {
      const subject = await open(name);
      await change(subject, (review) => rejected(review, subject, reason));
      // This ends the skill's server, if one is running.
      session.invalidate();
      return reviewReport(subject);
    },
  };
}

async function analyse(subject: Subject, { signal, onProgress }: RequestOptions): Promise<Review> {
  const { snapshot, opened, record } = subject;
  const { registry, config, host } = snapshot;
  const limit = opened.problems.find(({ kind }) => kind === "limit");
  if (limit) {
    throw new SkillyardError("skill-too-large", `"${record.name}" cannot be reviewed: ${limit.message}.`, {
      fix: "Make the skill smaller: move large data out of its folder.",
    });
  }
  signal?.throwIfAborted();
  const requested = await change(subject, (review) =>
    review.state === "approved" ? review : advance(review, { ...now(subject), type: "request" }),
  );
  if (requested.state === "approved") return requested;

  onProgress?.(config.review.ai ? `Asking ${config.review.ai.model} about ${record.name}` : `Analysing ${record.name}`);
  const { findings } = record;
  const opinions = await gatherOpinions(registry, opened, { findings, config, env: host.env, signal });
  // Another process may have ended the analysis, or rejected the content, meanwhile.
  return change(subject, (review) =>
    review.state === "pending" && !review.analysis
      ? advance(review, { ...now(subject), type: "analysed", findings, opinions })
      : review,
  );
}

async function approve(subject: Subject, { revision, reason }: ApproveOptions, terms?: Terms): Promise<void> {
  const { config } = subject.snapshot;
  const policy = { requireAi: config.review.requireAi };
  const primaryEnv = unrequiredKeyOf(subject.opened.manifest);
  const event: ReviewEvent = { ...now(subject), type: "approve", revision, reason, ...terms, primaryEnv };
  const approved = (review: Review): Review =>
    refusalsOf(review, { ...event, revision: undefined }).some(({ code }) => code === "already-approved")
      ? review
      : advance(review, event, policy);
  // Tried first so that a refusal keeps no copy; and the copy comes first, so that no approval lacks one.
  approved((await subject.store.get(subject.key)) ?? draftOf(subject.key, event.by.id));
  await keepContent(config.stateDir, subject.opened.files);
  await change(subject, approved);
}

function rejected(review: Review, subject: Subject, reason: string | undefined): Review {
  if (review.state === "rejected") return review;
  const occurrence = now(subject);
  const events: ReviewEvent[] = [];
  if (review.state === "draft") events.push({ ...occurrence, type: "request" });
  if (!review.analysis)
    events.push({ ...occurrence, type: "analysed", findings: subject.record.findings, opinions: [NOT_ASKED] });
  events.push({ ...occurrence, type: "reject", reason });
  return events.reduce((current, event) => advance(current, event), review);
}

function hasVerdict(review: Review | undefined): boolean {
  return review?.state === "pending" && review.analysis !== undefined && verdictOf(review.analysis.opinions).reviewed;
}

function isDecidable(review: Review | undefined): boolean {
  return review?.analysis !== undefined && review.state !== "rejected";
}

function assertSeen({ record, snapshot }: Subject, digest: string): void {
  if (record.digest === digest) return;
  throw new SkillyardError("content-changed", `"${record.name}" has changed since it was shown.`, {
    fix: `Read it again, then approve it: ${commandFor("review show", record, snapshot.config)}`,
  });
}

function change({ store, key }: Subject, next: (review: Review) => Review): Promise<Review> {
  return store.update(key, (current) => next(current ?? draftOf(key, actorName())));
}

function now({ key }: Subject): Pick<ReviewEvent, "by" | "at" | "digest"> {
  return { by: { id: actorName() }, at: new Date().toISOString(), digest: key.digest };
}

/** The login name, and not `--user`, which only chooses whose skills load. */
function actorName(): string {
  return loginName() ?? `uid ${process.getuid?.()}`;
}
