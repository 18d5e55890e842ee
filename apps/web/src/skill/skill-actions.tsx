import type { SkillDetail } from "@skillyard/team/api";
import { Link, useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { Steps } from "../review/steps.js";
import { Ask } from "../ui/dialog.js";

/** What this user can do with a skill. */
export function SkillActions({ skill }: { skill: SkillDetail }) {
  const [, navigate] = useLocation();
  const path = skillPath(skill.id);
  const { can, name } = skill;
  return (
    <>
      {can.includes("delete") && (
        <Ask
          label="Delete"
          look="danger"
          title={`Delete ${name}?`}
          run={() => request("DELETE", `${path}?baseVersion=${skill.version}`)}
          onDone={() => navigate("/")}
        >
          <p>
            {skill.tier === "team"
              ? "Nobody gets it any more, and laptops drop it at their next sync."
              : "This cannot be undone."}
          </p>
        </Ask>
      )}
      {can.includes("fork") && (
        <Ask
          label="Fork"
          title={`Fork ${name}?`}
          run={() => request<SkillDetail>("POST", `${path}/fork`)}
          onDone={({ id }) => navigate(skillPath(id))}
        >
          <p>You get a personal copy to edit, and your agents use it in place of this one.</p>
        </Ask>
      )}
      {can.includes("edit") && (
        <Link className="button" href={`${path}/edit`}>
          Edit
        </Link>
      )}
      {skill.tier !== "core" && skill.state !== "draft" && (
        <Link className="button" href={`${path}/review`}>
          See review
        </Link>
      )}
      <Steps id={skill.id} name={name} digest={skill.digest} can={can} />
    </>
  );
}
