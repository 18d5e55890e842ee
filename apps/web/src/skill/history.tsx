import type { SkillDetail, Version } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { Visible } from "../text/visible.js";
import { Badge, StateBadge } from "../ui/badge.js";
import { Empty } from "../ui/states.js";
import { Digest, Time } from "../ui/values.js";
import { changesHref } from "./compare.js";
import { Purge } from "./purge.js";
import { VersionActions } from "./version-actions.js";

/** A skill's versions, each with what this user can do with it. */
export function History({ skill }: { skill: SkillDetail }) {
  if (skill.tier === "core") return <Empty title="No history">A core skill changes only with Skillyard itself.</Empty>;
  const revoked = (skill.revoked ?? []).map((number) => ({ number }));
  return (
    <ul className="list">
      {[...skill.versions, ...skill.purged, ...revoked]
        .sort((a, b) => b.number - a.number)
        .map((version: Version | { number: number; at?: string }) => (
          <li key={version.number} className="version">
            {"digest" in version ? (
              <Stored skill={skill} version={version} />
            ) : version.at ? (
              <p className="grow muted">
                Version {version.number} was purged · <Time at={version.at} />
              </p>
            ) : (
              <p className="grow muted">Version {version.number} was revoked</p>
            )}
          </li>
        ))}
    </ul>
  );
}

function Stored({ skill, version }: { skill: SkillDetail; version: Version }) {
  const { number, message, author, createdAt, digest, state, revocation, served, rolledBack, termsText } = version;
  const path = skillPath(skill.id);
  const earlier = skill.versions.find((each) => each.number < number);
  return (
    <>
      <div className="grow">
        <div className="row">
          <Link className="title" href={`${path}?version=${number}`}>
            Version {number}
          </Link>
          {served && <Badge of="served" />}
          <StateBadge of={version} />
          {rolledBack && <Badge of="warn" label="rolled back from" />}
        </div>
        <p>
          <Visible text={message} />
        </p>
        {revocation && (
          <p>
            <Visible text={`Revoked by ${revocation.by}: ${revocation.reason}`} />
          </p>
        )}
        {termsText && (
          <p>
            <Visible text={`Terms: ${termsText}`} />
          </p>
        )}
        <small>
          {author} · <Time at={createdAt} /> · <Digest value={digest} />
          {earlier && (
            <>
              {" · "}
              <Link href={changesHref(skill.id, earlier.number, number)}>Changes</Link>
            </>
          )}
          {state !== "draft" && (
            <>
              {" · "}
              <Link href={`${path}/review?version=${number}`}>Review</Link>
            </>
          )}
        </small>
      </div>
      <div className="row">
        <VersionActions skill={skill} version={version} />
        {skill.can.includes("purge") && <Purge skill={skill} version={version} />}
      </div>
    </>
  );
}
