import { SkillyardError } from "@skillyard/core";
import * as z from "zod";
import { PublishedSkill } from "../api/published.js";
import { type Connection, call } from "../client.js";

const ATTEMPTS = 5;
const Listing = z.object({ items: z.array(PublishedSkill), nextCursor: z.string().nullable(), revision: z.string() });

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
