import { realpathSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { codeOf, digestOf, findSkillFile, type SkillFile, SkillyardError, sha256 } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { ReviewDetail } from "./api/reviews.js";
import { SkillDetail } from "./api/skills.js";
import { call } from "./client.js";
import { requireLogin } from "./login-file.js";
import { readOutgoing } from "./outgoing.js";
import { findOwn } from "./own-skill.js";
import { readBase, writeBase } from "./publish-base.js";
import { skillForm } from "./skill-form.js";

/** How to publish a skill. */
export interface PublishOptions {
  message?: string | undefined;
  /** Save over a version that was saved elsewhere since this machine last published the skill. */
  force?: boolean | undefined;
  /** Looks a loaded skill up. With it, a bare word is such a skill's name, and failing that a folder. */
  findLoaded?: ((name: string) => Promise<{ path: string }>) | undefined;
}

/** What a skill's upload came to. */
export interface PublishReport {
  name: string;
  id: string;
  version: number;
  digest: string;
  change: "created" | "updated" | "unchanged";
  /** The version that this one supersedes, if it did not come from this machine. */
  replaced?: number;
  /** The name that the skill had until this version. */
  renamedFrom?: string;
  /** For a new skill, the others that were published from its folder. They stay as they are. */
  former?: string[];
  state: SkillDetail["state"];
  /** Set if this very version was rejected or revoked, and has been put up again. */
  rejection?: NonNullable<ReviewDetail["rejection"]>;
  /** What the team would lose if this were published, in sentences. */
  warnings: string[];
  /** The files of this version. */
  files: string[];
  /** Those of them whose content the skill did not have yet. */
  sent: string[];
  /** The files and whole folders that were left out, since git ignores them. */
  ignored: string[];
  /** The skill's page on the server. */
  url: string;
}

/** Makes a folder the user's personal skill of that name on the team server, and asks for its review. */
export async function publishSkill(
  stateDir: string,
  target: string,
  { message, force, findLoaded }: PublishOptions = {},
): Promise<PublishReport> {
  const path = await locate(target, findLoaded);
  const dir = findSkillFile([basename(path)]) ? dirname(path) : path;
  const login = await requireLogin(stateDir);
  const folder = basename(resolve(dir));
  const { main, ignored, ...outgoing } = await readOutgoing(dir);
  const { name } = parseSkill(main.bytes, { folder }).manifest;

  const real = realpathSync(dir);
  const { existing, former } = await findOwn(login, stateDir, { dir: real, name, main: main.bytes });
  const executable = new Set(existing?.files.flatMap((file) => (file.executable ? file.path : [])));
  const asOnServer = (file: SkillFile): SkillFile => ({ ...file, executable: executable.has(file.path) });
  // Windows has no executable bit, so the server's stays.
  const files = process.platform === "win32" ? outgoing.files.map(asOnServer) : outgoing.files;
  const isSame =
    existing?.digest === digestOf(files) && files.every((file) => file.executable === executable.has(file.path));
  const change = !existing ? "created" : isSame ? "unchanged" : "updated";

  let skill =
    existing ?? (await call(login, "POST", "/skills", SkillDetail, await skillForm(files, [], { message, folder })));
  const route = `/skills/${encodeURIComponent(skill.id)}`;
  const url = login.url + route;
  let replaced: number | undefined;
  if (change === "updated") {
    const known = await readBase(stateDir, skill.id);
    const base = known && !force ? known : skill;
    if (skill.version !== known?.version) replaced = skill.version;
    const edit = await skillForm(files, skill.files, { message, baseDigest: base.digest, baseVersion: base.version });
    skill = await call(login, "PUT", route, SkillDetail, edit).catch((error: unknown) => {
      if (codeOf(error) !== "stale") throw error;
      throw new SkillyardError(
        "stale",
        `"${name}" has been saved elsewhere since version ${base.version}. Nothing was saved.`,
        {
          fix: `See the changes at ${url}, bring those that you want into your folder, and publish again with --force.`,
        },
      );
    });
  }

  const { id, version, digest } = skill;
  await writeBase(stateDir, id, { version, digest, source: { id, dir: real } });
  const { state, rejection, warnings } =
    skill.state === "pending" || skill.state === "approved"
      ? await call(login, "GET", `${route}/review?files=false&version=${version}`, ReviewDetail)
      : await call(login, "POST", `${route}/review/request?files=false`, ReviewDetail, { digest });
  const stored = new Set(existing?.files.map(({ hash }) => hash));
  return {
    ...{ name, id, version, digest, change, state, warnings, ignored, url },
    ...(replaced && { replaced }),
    ...(existing && existing.name !== skill.name && { renamedFrom: existing.name }),
    ...(rejection?.version === version && state === "pending" && { rejection }),
    ...(former && { former }),
    files: files.map((file) => file.path),
    sent: files.filter(({ bytes }) => !stored.has(sha256(bytes))).map((file) => file.path),
  };
}

async function locate(target: string, findLoaded: PublishOptions["findLoaded"]): Promise<string> {
  if (!findLoaded || /[/\\]|^\.\.?$/.test(target) || findSkillFile([target])) return target;
  try {
    return (await findLoaded(target)).path;
  } catch (error) {
    if (statSync(target, { throwIfNoEntry: false })?.isDirectory()) return target;
    throw error;
  }
}
