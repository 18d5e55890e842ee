import type { SkillDetail, Version } from "@skillyard/team/api";
import { useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { agreedIn, Outcome } from "../review/outcome.js";
import { Publish, Revoke } from "../review/releases.js";
import { Ask } from "../ui/dialog.js";

interface VersionProps {
  skill: SkillDetail;
  version: Version;
  look?: "primary";
}

/** The version that a skill is at, which its address shows unless it names another. */
export function currentOf({ current, versions }: SkillDetail): Version | undefined {
  return versions.find(({ number }) => number === current);
}

/** What this user can do with one version, be it the newest or not. */
export function VersionActions({ skill, version, look }: VersionProps) {
  const { number, digest, state, can } = version;
  const subject = { id: skill.id, name: skill.name, version: number, digest };
  const isInUse = !skill.unserved && digest === currentOf(skill)?.digest;
  const mayReturn = can.includes("rollback") && !isInUse && (skill.tier === "personal" || state === "approved");
  return (
    <>
      {state === "approved" && can.includes("reject") && <Revoke {...subject} />}
      {mayReturn && <RollBack skill={skill} version={version} {...(look && skill.unserved && { look })} />}
      {can.includes("publish") && <Publish {...subject} {...(look && { look })} />}
    </>
  );
}

function RollBack({ skill, version: { number }, look }: VersionProps) {
  const [, navigate] = useLocation();
  const path = skillPath(skill.id);
  return (
    <Ask
      label={skill.unserved ? "Restore" : "Roll back"}
      {...(look && { look })}
      title={`${skill.unserved ? "Restore" : "Roll back to"} version ${number}?`}
      run={(form) => request("POST", `${path}/rollback`, { version: number, ...agreedIn(form) })}
      onDone={() => navigate(`${path}?view=history`)}
    >
      <p>Its files become the newest version. The history keeps every version.</p>
      <Outcome id={skill.id} action="rollback" version={number} />
    </Ask>
  );
}
