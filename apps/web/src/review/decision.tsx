import type { ReviewDetail } from "@skillyard/team/api";
import { useResource } from "../api/queries.js";
import { ApiError, request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { Notice } from "../ui/states.js";
import { count } from "../ui/values.js";
import { Events } from "./evidence.js";
import { Warnings } from "./outcome.js";
import { reviewPath } from "./paths.js";
import { TermsFields, termsFrom } from "./terms.js";

/** Approves or rejects the digest that is on the screen. */
export function Decision({ review }: { review: ReviewDetail }) {
  const { skillId, name, version, digest, can } = review;
  const revision = review.history.length;
  const flagging = review.findings.filter(({ flags, accepted }) => flags && !accepted).length;

  async function decide(action: "approve" | "reject", form: FormData, terms: object = {}): Promise<ReviewDetail> {
    const reason = textOf(form, "reason").trim() || undefined;
    try {
      return await request("POST", reviewPath(skillId, { step: action }), { digest, revision, reason, ...terms });
    } catch (error) {
      // With no answer, or a broken one, the decision may have been taken.
      if (!(error instanceof ApiError) || error.status < 400 || error.status >= 500) throw error;
      const { status, code, message, fix, fields } = error;
      throw new ApiError(status, { code, message: `Your decision was not recorded. ${message}`, fix, fields });
    }
  }

  return (
    <>
      {can.includes("reject") && (
        <Ask
          label="Reject"
          look="danger"
          title={`Reject: version ${version} of ${name}`}
          run={(form) => decide("reject", form)}
        >
          <Meanwhile seen={review} />
          <Field label="Reason" name="reason" hint="Tell the author what to change." autoComplete="off" required />
        </Ask>
      )}
      {can.includes("approve") && (
        <Ask
          label="Approve"
          look="primary"
          title={`Approve: version ${version} of ${name}`}
          run={(form) => decide("approve", form, termsFrom(form))}
        >
          <Meanwhile seen={review} />
          {flagging > 0 && (
            <Notice tone="warn">Approving accepts {count(flagging, "finding")} that would flag the skill.</Notice>
          )}
          <Warnings warnings={review.warnings} />
          <Field label="Reason" name="reason" hint="It is kept with the approval." autoComplete="off" />
          <TermsFields offered={review.offered} />
        </Ask>
      )}
    </>
  );
}

/** What happened to the review after the dialog was opened, since the dialog covers the page. */
function Meanwhile({ seen }: { seen: ReviewDetail }) {
  const { data: now = seen } = useResource<ReviewDetail>(reviewPath(seen.skillId));
  if (now.digest !== seen.digest) return <Notice tone="warn">The skill is now at version {now.version}.</Notice>;
  if (now.history.length === seen.history.length) return null;
  return (
    <Notice tone="warn">
      <p>Since you opened this:</p>
      <Events history={now.history.slice(seen.history.length)} />
    </Notice>
  );
}
