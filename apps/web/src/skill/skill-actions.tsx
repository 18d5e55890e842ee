import type { SkillDetail, Version } from "@skillyard/team/api";
import { Link, useLocation } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { request } from "../api/request.js";
import { archiveAddress } from "../files/versions.js";
import { agreedIn, Outcome } from "../review/outcome.js";
import { Steps } from "../review/steps.js";
import { Ask } from "../ui/dialog.js";
import { useLastList } from "../ui/way-back.js";
import { currentOf, VersionActions } from "./version-actions.js";

/** What this user can do with a skill, and with the version that is shown. */
export function SkillActions({ skill, shown }: { skill: SkillDetail; shown: Version | undefined }) {
  const isCurrent = shown === currentOf(skill);
  const review = withQuery(`${skillPath(skill.id)}/review`, { version: isCurrent ? null : skill.version });
  return (
    <>
      {isCurrent && <WholeActions skill={skill} />}
      <a className="button" href={archiveAddress(skill)} download>
        Download
      </a>
      {shown && shown.state !== "draft" && (
        <Link className="button" href={review}>
          See review
        </Link>
      )}
      <Steps id={skill.id} name={skill.name} digest={skill.digest} can={isCurrent ? skill.can : []} />
      {shown && <VersionActions skill={skill} version={shown} look="primary" />}
    </>
  );
}

function WholeActions({ skill }: { skill: SkillDetail }) {
  const [, navigate] = useLocation();
  const list = useLastList();
  const { id, name, version, tier, can } = skill;
  const path = skillPath(id);
  return (
    <>
      {can.includes("delete") && tier === "personal" && (
        <Ask
          label="Delete"
          look="danger"
          title={`Delete ${name}?`}
          run={() => request("DELETE", `${path}?baseVersion=${version}`)}
          onDone={() => navigate(list?.href ?? "/")}
        >
          <p>This cannot be undone. What was published from it stays in the team.</p>
        </Ask>
      )}
      {can.includes("delete") && tier === "team" && !skill.unserved && (
        <Ask
          label="Withdraw from the team"
          look="danger"
          title={`Withdraw ${name} from the team?`}
          run={(form) => request("DELETE", withQuery(path, { preview: agreedIn(form).preview }))}
        >
          <Outcome id={id} action="withdraw" version={version} />
          <p>It keeps its history. You can restore it from Withdrawn, in the library.</p>
        </Ask>
      )}
      {can.includes("fork") && skill.hiddenBy !== "personal" && (
        <Ask
          label="Fork"
          title={`Fork ${name}?`}
          run={() => request<SkillDetail>("POST", `${path}/fork`)}
          onDone={(fork) => navigate(skillPath(fork.id))}
        >
          <p>You get a personal copy to edit, and your agents use it in place of this one.</p>
        </Ask>
      )}
      {can.includes("edit") && (
        <Link className="button" href={`${path}/edit`}>
          Edit
        </Link>
      )}
    </>
  );
}
