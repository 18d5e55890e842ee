import type { FileContent, SkillDetail } from "@skillyard/team/api";
import { skillPath, withQuery } from "../api/paths.js";
import { request } from "../api/request.js";
import type { SkillFiles } from "../skill/files.js";

/** A saved version of a skill, with its files. */
export interface Saved {
  skill: SkillDetail;
  files: FileContent[];
}

/** Asks the server for a skill's newest version. */
export async function readNewest(id: string, signal?: AbortSignal): Promise<Saved> {
  const skill = await request<SkillDetail>("GET", skillPath(id), undefined, signal);
  const path = withQuery(`${skillPath(id)}/files`, { version: skill.version });
  return { skill, files: (await request<SkillFiles>("GET", path, undefined, signal)).files };
}
