import type { ReviewDetail } from "@skillyard/team/api";
import { Link } from "wouter";
import { useViewer } from "../account/use-viewer.js";
import { skillPath } from "../api/paths.js";
import { Visible } from "../text/visible.js";
import { Notice } from "../ui/states.js";

/** Where a review stands, and whose move it is. */
export function Standing({ review }: { review: ReviewDetail }) {
  const { skillId, state, history, published, can } = review;
  if (state === "pending") return <Waiting review={review} />;
  if (state === "draft") return <Notice>This is a draft. Nobody else can see it until you request a review.</Notice>;
  if (state === "rejected") {
    const last = history.at(-1);
    return (
      <Notice tone="warn">
        <strong>
          {review.revocation ? "Revoked" : "Rejected"} by {last?.by}.
        </strong>{" "}
        <Visible text={last?.reason ?? ""} />
        {can.includes("request") && (
          <p>
            <Link href={`${skillPath(skillId)}/edit`}>Edit the skill</Link>, and then request a review again.
          </p>
        )}
      </Notice>
    );
  }
  if (published)
    return (
      <Notice tone="good">
        Published. The team gets this as <Link href={skillPath(published.skillId)}>version {published.version}</Link>.
      </Notice>
    );
  const next =
    review.tier === "team" ? "" : can.includes("publish") ? " You can publish it." : " An admin can publish it.";
  return <Notice tone="good">Approved. The team does not get this version now.{next}</Notice>;
}

function Waiting({ review: { author, can, obstacles, hasReviewer, risk } }: { review: ReviewDetail }) {
  const { name, isAdmin, isReviewer } = useViewer();
  if (can.includes("request"))
    return <Notice tone="warn">This server requires an AI review, and none came. Request the review again.</Notice>;
  if (isReviewer && name !== author) {
    if (obstacles.length === 0) return null;
    const next = risk ? `Ask ${author} to request the review again.` : "You can decide here as soon as it has.";
    return <Notice>{[...obstacles, next].join(" ")}</Notice>;
  }
  const waiting = isReviewer
    ? "Waiting for another reviewer, since nobody approves their own work."
    : "Waiting for a reviewer.";
  if (hasReviewer)
    return (
      <Notice>
        {waiting} {name === author ? "Their decision will show here." : "Once it is approved, you can publish it."}
      </Notice>
    );
  return (
    <Notice tone="warn">
      {waiting} Nobody {name === author ? "else" : `other than ${author}`} has that role yet:{" "}
      {isAdmin ? <Link href="/users">add a reviewer under Users</Link> : "ask an admin to add a reviewer"}.
    </Notice>
  );
}

/** What the author says of this version, and the rejection that it answers. */
export function Correspondence({ review }: { review: ReviewDetail }) {
  const { author, message, rejection, version } = review;
  const asked = review.history.findLast(({ event }) => event === "request")?.reason;
  const rejected = rejection?.version === version ? "this same version" : `version ${rejection?.version}`;
  const said = [
    { who: `${rejection?.by} ${rejection?.revoked ? "revoked" : "rejected"} ${rejected}`, text: rejection?.reason },
    { who: review.tier === "team" ? "Message" : `${author} on what changed`, text: message },
    { who: `${author}'s note`, text: asked },
  ].filter(({ text }) => text);
  if (said.length === 0) return null;
  return (
    <section className="card stack tight" aria-label="Notes">
      {said.map(({ who, text = "" }) => (
        <p key={who}>
          <strong>{who}:</strong> <Visible text={text} />
        </p>
      ))}
    </section>
  );
}
