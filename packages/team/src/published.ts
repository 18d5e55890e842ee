import { digestOf, formatBytes, isIgnoredName, LIMITS, type SkillFile, SkillyardError } from "@skillyard/core";
import { windowsFaultOf } from "@skillyard/transfer/internal";
import * as z from "zod";
import { PublishedSkill } from "./api/published.js";
import { FileContent } from "./api/skills.js";
import { type Connection, call, Refusal } from "./client.js";

const ATTEMPTS = 5;
const Listing = z.object({ items: z.array(PublishedSkill), nextCursor: z.string().nullable(), revision: z.string() });
const Content = z.object({ files: z.array(FileContent) });

/** All skills that a server had published at one moment. */
export async function listPublished(connection: Connection): Promise<PublishedSkill[]> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const skills = await readPages(connection);
    if (skills) return skills;
  }
  throw new SkillyardError("list-changing", "The team's skills kept changing while they were listed.", {
    fix: "Try again in a moment.",
  });
}

/** Undefined if the list changed between pages, which could leave a skill out. */
async function readPages(connection: Connection): Promise<PublishedSkill[] | undefined> {
  const skills = new Map<string, PublishedSkill>();
  let page = await call(connection, "GET", "/published?limit=500", Listing);
  const { revision } = page;
  while (page.revision === revision) {
    for (const skill of page.items) {
      if (skills.has(skill.slug)) {
        throw new SkillyardError("bad-answer", `The team's skill ${JSON.stringify(skill.slug)} is listed twice.`, {
          fix: "Tell the server's admin. The skills that you had are unchanged.",
        });
      }
      skills.set(skill.slug, skill);
    }
    if (page.nextCursor === null || page.items.length === 0) return [...skills.values()];
    page = await call(connection, "GET", `/published?limit=500&cursor=${encodeURIComponent(page.nextCursor)}`, Listing);
  }
  return undefined;
}

/** Downloads a skill's files. They are the content that was approved, and their paths stay inside its folder. */
export async function fetchFiles(connection: Connection, skill: PublishedSkill): Promise<SkillFile[]> {
  if (!isSafeName(skill.slug) || skill.slug.startsWith(".")) throw refusal(skill, "its name is not safe as a folder's");
  const address = `/skills/${encodeURIComponent(skill.id)}/files?version=${skill.version}`;
  const answer = await call(connection, "GET", address, Content).catch((error: unknown) => {
    throw error instanceof Refusal && error.status === 404 ? refusal(skill, "the server no longer has it") : error;
  });
  const files = answer.files.map(({ path, content, encoding, executable }) => ({
    path,
    bytes: Buffer.from(content, encoding),
    executable,
  }));
  const unsafe = files.find(({ path }) => !path.split("/").every(isSafeName));
  if (unsafe) throw refusal(skill, `the path ${JSON.stringify(unsafe.path)} is not safe`);
  if (files.length > LIMITS.skillFiles) throw refusal(skill, `it has more than ${LIMITS.skillFiles} files, the limit`);
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > LIMITS.skillBytes) {
    throw refusal(skill, `it is larger than ${formatBytes(LIMITS.skillBytes)}, the limit`);
  }
  if (digestOf(files) !== skill.digest) throw refusal(skill, "its files do not have the digest that was approved");
  return files;
}

/** The error for a published skill that is not taken. */
export function refusal({ slug }: PublishedSkill, why: string): SkillyardError {
  return new SkillyardError("sync-refused", `The team's skill ${JSON.stringify(slug)} is refused: ${why}.`, {
    fix: "Sync again. If it is still refused, tell the server's admin.",
  });
}

function isSafeName(name: string): boolean {
  if (process.platform === "win32" && windowsFaultOf(name)) return false;
  // Where case is ignored, git would take `.GIT` for its own folder.
  return !/^\.{0,2}$|^\.git$|[/\\\p{Cc}]/iu.test(name) && !isIgnoredName(name);
}
