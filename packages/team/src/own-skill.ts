import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { slugOf } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { SkillDetail } from "./api/skills.js";
import { type Connection, call, Refusal } from "./client.js";
import { readSources } from "./publish-base.js";

/** A skill on this machine. `dir` is a real path. */
interface Local {
  dir: string;
  name: string;
  main: Uint8Array;
}

type Texts = Pick<SkillDetail, "name" | "description" | "body">;

/** Skills that are made from one template share much of their text, so a rename must keep nearly all of it. */
const ALIKE = 0.8;

/**
 * The user's skill of which a folder is the next version: the one of its name, or else the one that it was before a
 * rename. Failing both, `former` names those that came from this very folder.
 */
export async function findOwn(
  connection: Connection,
  stateDir: string,
  { dir, name, main }: Local,
): Promise<{ existing?: SkillDetail; former?: string[] }> {
  const named = await skillAt(connection, `/mine/${encodeURIComponent(slugOf(name))}`);
  if (named) return { existing: named };

  const renamed: SkillDetail[] = [];
  const former: string[] = [];
  for (const source of await readSources(stateDir)) {
    // The folder is often renamed with its skill. One that is still there has been copied.
    const mayHaveMoved = dirname(source.dir) === dirname(dir) && !existsSync(source.dir);
    if (source.dir !== dir && !mayHaveMoved) continue;
    const skill = await skillAt(connection, `/skills/${encodeURIComponent(source.id)}`);
    if (!skill?.can.includes("edit")) continue;
    // A skill that states no name would keep its old one on the server.
    const { manifest, body } = parseSkill(main, { folder: skill.name });
    if (manifest.name === name && isAlike(skill, { ...manifest, body })) renamed.push(skill);
    if (source.dir === dir) former.push(skill.name);
  }
  const [existing, rival] = renamed;
  return existing && !rival ? { existing } : former.length > 0 ? { former } : {};
}

/** Whether two skills say nearly the same, their names aside. */
function isAlike(one: Texts, other: Texts): boolean {
  const names = new Set(wordsOf(`${one.name} ${other.name}`));
  const words = (text: string) => new Set(wordsOf(text).filter((word) => !names.has(word)));
  return (["description", "body"] as const).every((field) => {
    const [ours, theirs] = [words(one[field]), words(other[field])];
    return [...ours].filter((word) => theirs.has(word)).length >= ALIKE * Math.max(ours.size, theirs.size);
  });
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

async function skillAt(connection: Connection, route: string): Promise<SkillDetail | undefined> {
  try {
    return await call(connection, "GET", route, SkillDetail);
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return undefined;
    throw error;
  }
}
