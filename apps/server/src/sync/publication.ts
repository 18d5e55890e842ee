import { sha256 } from "@skillyard/core";
import type { PublishedSkill } from "@skillyard/team/api";
import type { ServedRow } from "../skills/storage/served.js";

/** What laptops sync, at one moment. */
export interface Publication {
  readonly skills: readonly PublishedSkill[];
  readonly byId: ReadonlyMap<string, PublishedSkill>;
  /** Differs whenever the skills do. */
  readonly revision: string;
}

/** Publishes those of the team's rows that are approved. */
export function publicationOf(rows: readonly ServedRow[]): Publication {
  const skills = rows.flatMap(({ id, slug, version, digest, approval, accepted }) =>
    approval ? [{ id, slug, version, digest, approval, accepted }] : [],
  );
  const revision = sha256(skills.map(({ id, version, approval }) => `${id} ${version} ${approval.at}`).join());
  return { skills, byId: new Map(skills.map((skill) => [skill.id, skill])), revision };
}
