import { compareText, decodeText, type Manifest, type SkillFile } from "@skillyard/core";
import { declaredPermissions } from "@skillyard/core/internal";
import {
  abilitiesOf,
  confinementOf,
  decisionOf,
  describeTerms,
  offeredTerms,
  refusalsOf,
  termsIn,
  verdictOf,
} from "@skillyard/review";
import { isBinary } from "@skillyard/runtime";
import type { ReviewDetail, User } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { actionsOf, actOf, policyOf, requireVisible, visibleVersion } from "./access.js";
import { filesOfVersion, isApproved, reviewOf } from "./dossier.js";
import { inspectVersion } from "./inspections.js";
import { readFindings } from "./ledger.js";
import { summaryOf } from "./review-queue.js";

/** All that a reviewer decides on, for one version: by default, the newest that the user may see. */
export async function reviewDetail(context: Context, user: User, id: string, number?: number): Promise<ReviewDetail> {
  const { store } = context;
  const dossier = await requireVisible(store.db, user, id);
  const version = visibleVersion(dossier, user, number);
  const review = reviewOf(dossier, version);
  const base = dossier.versions.find(
    (each) => each.number < version.number && each.digest !== version.digest && isApproved(dossier, each),
  );
  const { manifest, findings, executables, signature } = await inspectVersion(context, version, user);
  const { scripts, bins, toolFiles } = executables;
  const canExecute = scripts.length + bins.length + toolFiles.length > 0;
  const offered = review.state === "approved" ? undefined : offeredTerms([...dossier.reviews.values()]);
  const terms = termsIn(offered ?? decisionOf(review)?.terms ?? {});
  const confinement = confinementOf(terms, declaredPermissions(manifest.metadata).permissions);
  const can = actionsOf(context, dossier, user, version);
  const asApproved = { ...actOf(user, version.digest), ...review.history.at(-1)?.terms, type: "approve" } as const;
  return {
    ...summaryOf(version, review),
    ...(signature && { signature }),
    findings: review.analysis ? await readFindings(store.db, id, version.digest) : findings,
    ...(review.analysis && { ai: verdictOf(review.analysis.opinions) }),
    grants: { scripts, binaries: bins, secrets: canExecute ? secretsOf(manifest) : [], toolFiles },
    abilities: canExecute ? abilitiesOf(confinement) : [],
    ...(offered && { offered }),
    files: compare(base ? await filesOfVersion(store.db, base) : [], await filesOfVersion(store.db, version)),
    history: review.history.map(({ event, by, at, reason, terms }) => ({
      event,
      by,
      at,
      ...(reason && { reason }),
      ...(terms && { terms, termsText: describeTerms(terms) }),
    })),
    obstacles: refusalsOf(review, asApproved, policyOf(context))
      .filter(({ code }) => code !== "analysis-running" || review.state === "pending")
      .map(({ message }) => message),
    can,
  };
}

/** Those that the skill asks for. What else a laptop passes on is that laptop's to say. */
function secretsOf({ requires, primaryEnv }: Manifest): string[] {
  return [...new Set([...requires.env, ...(primaryEnv ? [primaryEnv] : [])])].sort();
}

function compare(earlier: readonly SkillFile[], later: readonly SkillFile[]): ReviewDetail["files"] {
  const bytesIn = (files: readonly SkillFile[]) => new Map(files.map(({ path, bytes }) => [path, bytes]));
  const [olds, news] = [bytesIn(earlier), bytesIn(later)];
  return [...new Set([...olds.keys(), ...news.keys()])].sort(compareText).map((path) => {
    const [old, now] = [olds.get(path), news.get(path)];
    const [before, after] = [textOf(old), textOf(now)];
    const isSame = old && now && Buffer.compare(old, now) === 0;
    return {
      path,
      change: isSame ? "unchanged" : old && now ? "changed" : now ? "added" : "removed",
      // Text that replaces a binary file must still be read.
      binary: (now ? after : before) === undefined,
      ...(before !== undefined && { before }),
      ...(after !== undefined && { after }),
    };
  });
}

function textOf(bytes: Uint8Array | undefined): string | undefined {
  const text = bytes && decodeText(bytes).text;
  return text === undefined || isBinary(text) ? undefined : text;
}
