import type { LogEntry, User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Tables } from "../context.js";
import { visibleVersions } from "../skills/access.js";
import { type Dossier, readDossier } from "../skills/storage/dossier.js";
import type { Logged } from "./wording.js";

/** The skill that an entry is about, as far as a user may see it. */
export interface Subject {
  id: string;
  slug: string;
  /** Of the page that shows what happened. */
  path: string;
}

type Entry = Logged & Pick<LogEntry, "at">;

/** Finds the subjects of entries for one user, and reads each skill once. Nothing is found that they could not open. */
export function subjectFinder(db: Kysely<Tables>, user: User): (entry: Entry) => Promise<Subject | undefined> {
  const dossiers = new Map<string, Dossier | undefined>();

  async function read(ids: readonly { id: string }[]): Promise<Dossier[]> {
    for (const { id } of ids) if (!dossiers.has(id)) dossiers.set(id, await readDossier(db, id));
    return ids.flatMap(({ id }) => dossiers.get(id) ?? []);
  }

  async function candidatesFor({ action, skill, digest = "", ...act }: Entry): Promise<Dossier[]> {
    if (skill === undefined) return [];
    if (action.startsWith("skill.")) return read([{ id: skill }]);
    const skills = db.selectFrom("skills").select("id");
    if (!action.startsWith("review."))
      return read(await skills.where("tier", "=", "team").where("slug", "=", skill).execute());
    // Several authors may have the same content. The entry is about the review in which this actor took a step then.
    const reviewed = db.selectFrom("skill_reviews").select("skill_id").where("digest", "=", digest);
    const copies = await read(await skills.where("tier", "=", "personal").where("id", "in", reviewed).execute());
    return copies.filter(({ reviews }) =>
      reviews.get(digest)?.history.some(({ by, at }) => by === act.actor && areClose(at, act.at)),
    );
  }

  return async (entry) => {
    const { action, digest } = entry;
    for (const dossier of await candidatesFor(entry)) {
      const isOfWhole = digest === undefined || action.startsWith("team.");
      const version = visibleVersions(dossier, user).find((each) => isOfWhole || each.digest === digest);
      if (!version) continue;
      const { id } = dossier.skill;
      const view = action.startsWith("review.") ? `/review?version=${version.number}` : "?view=history";
      return { id, slug: version.slug, path: `/skills/${id}${view}` };
    }
    return undefined;
  };
}

/** A step and its entry are stamped in one transaction, but not at one instant. */
function areClose(step: string, entry: string): boolean {
  const lead = Date.parse(entry) - Date.parse(step);
  return lead >= 0 && lead < 30_000;
}
