import type { SkillDetail } from "@skillyard/team/api";
import { useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { reviewPath } from "./paths.js";

/** The author's steps: asking for a decision, and taking that back. */
export function Steps({ id, name, digest, can }: Pick<SkillDetail, "id" | "name" | "digest" | "can">) {
  const [, navigate] = useLocation();
  const path = skillPath(id);
  return (
    <>
      {can.includes("withdraw") && (
        <Ask
          label="Withdraw"
          title={`Withdraw ${name} from review?`}
          run={() => request("POST", reviewPath(id, { step: "withdraw" }), { digest })}
          onDone={() => navigate(path)}
        >
          <p>This version becomes a draft again.</p>
        </Ask>
      )}
      {can.includes("request") && (
        <Ask
          label="Request review"
          look="primary"
          title={`Put ${name} up for review?`}
          run={(form) =>
            request("POST", reviewPath(id, { step: "request" }), { digest, reason: textOf(form, "reason") })
          }
          onDone={() => navigate(`${path}/review`)}
        >
          <p>Reviewers will be able to read this version. Its scripts can run once one of them approves it.</p>
          <Field label="Note to the reviewer" name="reason" placeholder="Optional" autoComplete="off" />
        </Ask>
      )}
    </>
  );
}
