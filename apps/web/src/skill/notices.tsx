import type { SkillDetail, Unserved, Version } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { Visible } from "../text/visible.js";
import { Notice } from "../ui/states.js";
import { Time } from "../ui/values.js";
import { currentOf } from "./version-actions.js";

/** Whatever makes a skill's page differ from what agents get. */
export function Notices({ skill, shown }: { skill: SkillDetail; shown: Version | undefined }) {
  const { unserved, hiddenBy, hiddenById, can } = skill;
  return (
    <>
      {unserved && (
        <Notice tone="warn">
          <strong>Nobody gets this skill.</strong> <WhyUnserved {...unserved} />{" "}
          {can.includes("rollback") ? (
            <>
              You can restore an approved version from{" "}
              <Link href={`${skillPath(skill.id)}?view=history`}>its history</Link>.
            </>
          ) : (
            "It comes back when an approved version is published."
          )}
        </Notice>
      )}
      {shown && <VersionNotices skill={skill} shown={shown} />}
      {skill.status === "flagged" && !unserved && (
        <Notice tone="warn">
          The audit flags{" "}
          {skill.versions.some(({ served, number }) => served && number !== skill.version)
            ? "the version that is served"
            : "this skill"}
          , so no agent gets it.{" "}
          {can.includes("edit")
            ? "Correct the findings that flag it, or have a reviewer accept them by approving it."
            : "It has to be corrected, or reviewed again."}
        </Notice>
      )}
      {hiddenById && (
        <Notice tone={hiddenBy === "personal" ? "warn" : "info"}>
          Your agents do not get this skill, but{" "}
          <Link href={skillPath(hiddenById)}>{hiddenBy === "personal" ? "your own copy" : "the team's"}</Link>, which
          has the same name.
        </Notice>
      )}
      <Hides skill={skill} />
    </>
  );
}

/** Why nobody gets a team skill, in a sentence. */
export function WhyUnserved({ cause, at, successor }: Unserved) {
  return (
    <>
      {cause === "revoked" && "Its last version in use was revoked or purged"}
      {cause === "withdrawn" && "It was withdrawn"}
      {successor && (
        <>
          It was renamed to{" "}
          <Link href={skillPath(successor.id)}>
            <Visible text={successor.slug} />
          </Link>
        </>
      )}{" "}
      on <Time at={at} />.
    </>
  );
}

function VersionNotices({ skill, shown }: { skill: SkillDetail; shown: Version }) {
  const path = skillPath(skill.id);
  const review = `${path}/review?version=${shown.number}`;
  const current = currentOf(skill);
  const served = skill.versions.find((version) => version.served);
  const isTeam = skill.tier === "team";
  return (
    <>
      {shown !== current && (
        <Notice tone="warn">
          This is version {shown.number}.{" "}
          <Link href={path}>
            {isTeam && served ? `The team gets version ${served.number}` : `Go to version ${current?.number}`}
          </Link>
          .
        </Notice>
      )}
      {shown === current && served && served !== shown && (
        <Notice>Agents get version {served.number} until this one is approved.</Notice>
      )}
      {shown.state === "pending" && (
        <Notice>
          This version is waiting for a reviewer. <Link href={`${path}/review`}>See how it stands</Link>.
        </Notice>
      )}
      {shown.revocation && (
        <Notice tone="warn">
          <strong>
            {shown.revocation.by} revoked this version's approval on <Time at={shown.revocation.at} />:
          </strong>{" "}
          <Visible text={shown.revocation.reason} />
        </Notice>
      )}
      {shown.state === "rejected" && !shown.revocation && (
        <Notice tone="warn">
          This version was rejected. <Link href={review}>Read why</Link>.
        </Notice>
      )}
    </>
  );
}

function Hides({ skill: { id, hides } }: { skill: SkillDetail }) {
  if (!hides) return null;
  const theirs = hides.tier === "core" ? "the core skill" : `the team's version ${hides.version} by ${hides.author}`;
  return (
    <Notice tone={hides.isSame ? "info" : "warn"}>
      Your agents get this copy, and not <Link href={skillPath(hides.id)}>{theirs}</Link>.{" "}
      {hides.isSame ? (
        "The two are the same now, but later changes will not reach you."
      ) : (
        <>
          The two differ: <Link href={`${skillPath(id)}/review`}>compare them</Link>.
        </>
      )}{" "}
      Delete this copy to get theirs.
    </Notice>
  );
}
