import type { SkillDetail } from "@skillyard/team/api";
import { Link, useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Ask } from "../ui/dialog.js";
import { Empty } from "../ui/states.js";
import { Digest, Time } from "../ui/values.js";
import { Purge } from "./purge.js";

/** A skill's versions, the way back to an older one, and for admins the way to purge one. */
export function History({ skill }: { skill: SkillDetail }) {
  if (skill.tier === "core") return <Empty title="No history">A core skill changes only with Skillyard itself.</Empty>;
  return (
    <ul className="list">
      {[...skill.versions, ...skill.purged]
        .sort((a, b) => b.number - a.number)
        .map((version) => (
          <li key={version.number}>
            {"digest" in version ? (
              <Stored skill={skill} version={version} />
            ) : (
              <p className="grow muted">
                Version {version.number} was purged · <Time at={version.at} />
              </p>
            )}
          </li>
        ))}
    </ul>
  );
}

function Stored({ skill, version }: { skill: SkillDetail; version: SkillDetail["versions"][number] }) {
  const [, navigate] = useLocation();
  const { number, message, author, createdAt, digest, state, served } = version;
  const path = skillPath(skill.id);
  const isTeam = skill.tier === "team";
  const inUse = isTeam ? skill.versions.find((each) => each.served) : skill.versions[0];
  return (
    <>
      <div className="grow">
        <Link className="title" href={`${path}?version=${number}`}>
          Version {number}
        </Link>
        <p>
          <Visible text={message} />
        </p>
        <small>
          {author} · <Time at={createdAt} /> · <Digest value={digest} />
        </small>
      </div>
      <div className="row">
        {served && <Badge of="served" />}
        <Badge of={state} />
        {skill.can.includes("rollback") && digest !== inUse?.digest && (!isTeam || state === "approved") && (
          <Ask
            label="Roll back"
            title={`Roll back to version ${number}?`}
            run={() => request("POST", `${path}/rollback`, { version: number })}
            onDone={() => navigate(`${path}?view=history`)}
          >
            <p>Its files become the newest version. The history keeps every version.</p>
          </Ask>
        )}
        {skill.can.includes("purge") && <Purge skill={skill} version={version} />}
      </div>
    </>
  );
}
