import type { SkillDetail } from "@skillyard/team/api";
import { useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { agreedIn, Outcome } from "./outcome.js";
import { reviewPath } from "./paths.js";

/** The version that a button acts on. */
export type Subject = Pick<SkillDetail, "id" | "name" | "version" | "digest">;

/** Gives an approved version to the team. */
export function Publish({ id, name, version, digest, look }: Subject & { look?: "primary" }) {
  const [, navigate] = useLocation();
  return (
    <Ask
      label="Publish"
      {...(look && { look })}
      title={`Publish version ${version} of ${name} to the team?`}
      run={(form) => request<SkillDetail>("POST", `${skillPath(id)}/publish`, { digest, ...agreedIn(form) })}
      onDone={(published) => navigate(skillPath(published.id))}
    >
      <Outcome id={id} action="publish" version={version} />
    </Ask>
  );
}

/** Ends a version's approval. */
export function Revoke({ id, name, version, digest }: Subject) {
  function revoke(form: FormData): Promise<unknown> {
    const { preview } = agreedIn(form);
    const reason = textOf(form, "reason").trim();
    return request("POST", reviewPath(id, { step: "reject" }), { digest, revoke: true, reason, preview });
  }
  return (
    <Ask label="Revoke approval" look="danger" title={`Revoke version ${version} of ${name}?`} run={revoke}>
      <p>This content is then approved nowhere: not in the team's skill, and not in anyone's own.</p>
      <Outcome id={id} action="revoke" version={version} />
      <Field label="Reason" name="reason" hint="Tell the author what is wrong." autoComplete="off" required />
    </Ask>
  );
}
