import type { ReviewDetail } from "@skillyard/team/api";
import { useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { skillPath } from "../api/paths.js";
import { useResource } from "../api/queries.js";
import { hasStatus } from "../api/request.js";
import { usePlace } from "../files/place.js";
import { SignatureBadge, SignatureNotice } from "../skill/signature.js";
import { Notes, notesOf, worstFirst } from "../text/notes.js";
import { RiskBadge, StateBadge } from "../ui/badge.js";
import { Card, Heading } from "../ui/layout.js";
import { Loaded, Loading, Notice } from "../ui/states.js";
import { Digest } from "../ui/values.js";
import { Comparison, Replaces } from "./bases.js";
import { Decision } from "./decision.js";
import { Grants, Timeline, Verdict } from "./evidence.js";
import { Warnings } from "./outcome.js";
import { reviewPath } from "./paths.js";
import { Publish, Revoke } from "./releases.js";
import { Correspondence, Standing } from "./standing.js";
import { Steps } from "./steps.js";

function isAnalysing({ state, risk }: ReviewDetail): boolean {
  return state === "pending" && !risk;
}

/** All that a reviewer decides on. */
export function ReviewPage({ id }: { id: string }) {
  const [search] = useSearchParams();
  const address = reviewPath(id, { version: search.get("version") });
  const query = useResource(address, isAnalysing);
  // What an earlier visit left in the cache may be of another request.
  if (!query.isFetchedAfterMount) return <Loading />;
  // The refusal says why. What was on the page would still offer a decision.
  const isGone = hasStatus(query.error, 404);
  return <Loaded query={query}>{(review) => !isGone && <Review key={address} review={review} />}</Loaded>;
}

function Review({ review }: { review: ReviewDetail }) {
  // A refresh can bring another version, and nobody should decide on that one unawares.
  const [seen, setSeen] = useState({ digest: review.digest, version: review.version });
  const [, navigate] = useLocation();
  const { hrefOf } = usePlace();
  const { skillId, name, version, newest = version, digest, ai } = review;
  const path = skillPath(skillId);
  const hasMoved = seen.digest !== digest;
  const aiNotes = (ai?.reviewed ? ai.findings : []).map(({ description, ...finding }, index) => ({
    ...finding,
    id: `ai-${index}`,
    source: "AI reviewer",
    message: description,
  }));
  const notes = worstFirst([...notesOf(review.findings), ...aiNotes]);

  return (
    <>
      <Heading
        title={`Review of ${name}`}
        back={{ href: version < newest ? `${path}?version=${version}` : path, label: name }}
        badges={
          <>
            <StateBadge of={review} />
            <SignatureBadge signature={review.signature} />
            {(review.risk || isAnalysing(review)) && <RiskBadge risk={review.risk} />}
          </>
        }
        lead={
          <>
            Version {version} by {review.author} · <Digest value={digest} />
          </>
        }
      >
        {!hasMoved && <Actions review={review} />}
      </Heading>
      {hasMoved && (
        <Notice tone="warn">
          <p>
            Version {seen.version}, which you opened, has been {version > seen.version ? "replaced" : "taken back"}.
            What you see now is version {version}.
          </p>
          <button type="button" onClick={() => setSeen({ digest, version })}>
            Review this version
          </button>
        </Notice>
      )}
      {version < newest && review.tier === "personal" && (
        <Notice tone="warn">
          There is a newer one: <Link href={`${path}/review`}>version {newest}</Link>.
        </Notice>
      )}
      <Standing review={review} />
      <Replaces review={review} />
      <Warnings warnings={review.warnings} />
      <SignatureNotice signature={review.signature} />
      <Correspondence review={review} />
      <div className="halves evidence">
        <Grants review={review} />
        <div className="stack">
          <Verdict ai={ai} isAnalysing={isAnalysing(review)} />
          <Card title="Findings" aside={notes.length > 0 && <small>{notes.length}, the worst first</small>}>
            {notes.length > 0 ? (
              <Notes notes={notes} onGo={({ file, id }) => navigate(hrefOf({ file, note: id }))} />
            ) : (
              <p className="muted">{isAnalysing(review) ? "None so far." : "Nothing found."}</p>
            )}
          </Card>
        </div>
      </div>
      <Comparison review={review} notes={notes} />
      <Timeline history={review.history} />
    </>
  );
}

function Actions({ review }: { review: ReviewDetail }) {
  const { skillId: id, name, version, digest, state, can, published } = review;
  const subject = { id, name, version, digest };
  return (
    <>
      <Steps {...subject} can={can} />
      {state === "pending" && <Decision review={review} />}
      {state === "approved" && can.includes("reject") && <Revoke {...subject} />}
      {can.includes("publish") && !published && <Publish {...subject} look="primary" />}
    </>
  );
}
