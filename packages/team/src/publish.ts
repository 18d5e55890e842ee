import { basename, resolve } from "node:path";
import { digestOf, slugOf } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { ReviewDetail, SkillDetail } from "./api/skills.js";
import { type Connection, call, Refusal } from "./client.js";
import { encodeFile } from "./encode-file.js";
import { requireLogin } from "./login-file.js";
import { readOutgoing } from "./outgoing.js";

/** What a skill's upload came to. */
export interface PublishReport {
  name: string;
  id: string;
  version: number;
  digest: string;
  change: "created" | "updated" | "unchanged";
  state: SkillDetail["state"];
  /** The files of this version. */
  files: string[];
  /** The files and whole folders that were left out, since git ignores them. */
  ignored: string[];
  /** The skill's page on the server. */
  url: string;
}

/** Makes a folder the user's personal skill of that name on the team server, and asks for its review. */
export async function publishSkill(
  stateDir: string,
  dir: string,
  { message }: { message?: string | undefined } = {},
): Promise<PublishReport> {
  const login = await requireLogin(stateDir);
  const folder = basename(resolve(dir));
  const { files, main, ignored } = await readOutgoing(dir);
  const { name } = parseSkill(main.bytes, { folder }).manifest;
  const upload = { files: files.map(encodeFile), message };

  const existing = await findOwn(login, slugOf(name));
  const change = !existing ? "created" : existing.digest === digestOf(files) ? "unchanged" : "updated";
  let skill = existing ?? (await call(login, "POST", "/skills", SkillDetail, { ...upload, folder }));
  const path = `/skills/${encodeURIComponent(skill.id)}`;
  if (change === "updated")
    skill = await call(login, "PUT", path, SkillDetail, {
      ...upload,
      baseDigest: skill.digest,
      baseVersion: skill.version,
    });

  const { id, version, digest } = skill;
  const { state } =
    skill.state === "pending" || skill.state === "approved"
      ? skill
      : await call(login, "POST", `${path}/review/request`, ReviewDetail, { digest });
  const paths = files.map((file) => file.path);
  return { name, id, version, digest, change, state, files: paths, ignored, url: login.url + path };
}

async function findOwn(connection: Connection, slug: string): Promise<SkillDetail | undefined> {
  try {
    return await call(connection, "GET", `/mine/${encodeURIComponent(slug)}`, SkillDetail);
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return undefined;
    throw error;
  }
}
