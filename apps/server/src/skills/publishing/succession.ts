import { decisionOf, describeTerms, offeredTerms, type Terms } from "@skillyard/review";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { filesIn } from "../storage/blobs.js";
import { type Dossier, readHistory, reviewOf, type Version } from "../storage/dossier.js";
import { rolledBackOf, type Standing, servedOf } from "../storage/standing.js";

/** How a version stands to the team's skills, whose place it would take. */
export interface Succession {
  /** The team skill of its name. */
  namesake: Standing | undefined;
  /** The team skill that it was forked from or published to, or the one that has carried that on since a rename. */
  parent: Standing | undefined;
  /** The parent, if it is in the team under another name. */
  renamed: Standing | undefined;
  /** The team's version that it builds on, or is. */
  origin: Copy | undefined;
  /** Its skill's later versions that the team has had, newest first. */
  later: Copy[];
}

/** A version of a team skill that has the content of version `own` of the skill in question. */
interface Copy extends Pick<Version, "skill_id" | "number" | "digest" | "slug"> {
  own: number;
}

const NAMED_FILES = 5;

/** Reads a skill's standing, whether or not it has a version left. */
export async function readStanding(db: Kysely<Tables>, id: string): Promise<Standing> {
  const skill = await db.selectFrom("skills").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
  return { skill, ...(await readHistory(db, id)) };
}

/** Finds a version's place among the team's skills. A fork and a publication both copy content, which is the trace. */
export async function readSuccession(db: Kysely<Tables>, { skill }: Dossier, version: Version): Promise<Succession> {
  const copies = await db
    .selectFrom("skill_versions as own")
    .innerJoin("skill_versions as copy", (on) =>
      on.onRef("copy.digest", "=", "own.digest").onRef("copy.slug", "=", "own.slug"),
    )
    .innerJoin("skills as team", "team.id", "copy.skill_id")
    .select(["own.number as own", "copy.skill_id", "copy.number", "copy.digest", "copy.slug"])
    .where("own.skill_id", "=", skill.id)
    .where("team.tier", "=", "team")
    .orderBy("own.number", "desc")
    .orderBy("copy.number", "desc")
    .execute();
  const origin = copies.find(({ own }) => own <= version.number);
  const later = copies.filter(({ own, digest }) => own > version.number && digest !== version.digest);

  const teamSkills = db.selectFrom("skills").select("id").where("tier", "=", "team");
  const named = await teamSkills.where("slug", "=", version.slug).executeTakeFirst();
  const namesake = named && (await readStanding(db, named.id));
  let parent: Standing | undefined;
  // A skill that is brought back points nowhere, so these pointers form no circle.
  for (let id = (origin ?? later.at(-1))?.skill_id ?? null; id !== null; id = parent.skill.replaced_by)
    parent = id === namesake?.skill.id ? namesake : await readStanding(db, id);
  const renamed = parent !== namesake && parent?.skill.deleted_at === null ? parent : undefined;
  return { namesake, parent, renamed, origin, later };
}

/** A team skill with the version that it serves. */
export interface Serving {
  team: Standing;
  served: Version;
}

/** What the team gets now, and would lose to this version: under its name first, and then under an earlier one. */
export function replacedBy({ namesake, renamed }: Succession): Serving[] {
  return [namesake, renamed].flatMap((team) => {
    const served = team && servedOf(team);
    return served ? [{ team, served }] : [];
  });
}

/** The terms of a version's approval, if it has one. */
export function termsOf(standing: Pick<Standing, "reviews">, version: Version): Terms | undefined {
  const review = reviewOf(standing, version);
  return review.state === "approved" ? decisionOf(review)?.terms : undefined;
}

/** Those terms in words; empty for the defaults. */
export function termsText(standing: Pick<Standing, "reviews">, version: Version): string {
  const terms = termsOf(standing, version);
  return terms ? describeTerms(terms) : "";
}

/** The terms that hold unless a reviewer gives others: the last ones of this skill or the team's, else the served ones. */
export function carriedTerms(dossier: Dossier, succession: Succession): Terms | undefined {
  const related = [dossier, succession.namesake, succession.parent];
  return (
    offeredTerms(related.flatMap((each) => [...(each?.reviews.values() ?? [])])) ??
    offeredTerms(replacedBy(succession).map(({ team, served }) => reviewOf(team, served)))
  );
}

/** In sentences, what the team would lose to this version that its author may not have meant. */
export async function lossesTo(db: Kysely<Tables>, succession: Succession, version: Version): Promise<string[]> {
  const { parent, origin } = succession;
  const losses: string[] = [];
  for (const { team, served } of replacedBy(succession)) {
    const theirs = `version ${served.number} by ${served.author}`;
    if (served.digest === version.digest) continue;
    if (team !== parent) {
      const unrelated = `The team already has a skill named "${served.name}" (${theirs}), and this was not made from it.`;
      losses.push(`${unrelated} Publishing replaces it.`);
      continue;
    }
    const undone = origin && origin.digest !== version.digest ? await undoneFiles(db, origin, served, version) : [];
    if (!origin || undone.length === 0) continue;
    const more = undone.length > NAMED_FILES ? ` and ${undone.length - NAMED_FILES} more` : "";
    const files = `${undone.slice(0, NAMED_FILES).join(", ")}${more}`;
    const built = `builds on version ${origin.number} of "${origin.slug}"`;
    const fate = fateOf(team, origin);
    losses.push(
      fate
        ? `This ${built}, which ${fate}. The team now gets ${theirs}. Check that the fault does not come back in ${files}.`
        : `The team's skill has moved on: this ${built}, and the team now gets ${theirs}. ` +
            `Publishing would replace what has changed since in ${files}.`,
    );
  }
  return losses;
}

/** Why the team gave up this content, if it did so on purpose. */
function fateOf({ skill, reviews }: Standing, { digest }: Copy): string | undefined {
  if (reviews.get(digest)?.state === "rejected") return "was revoked";
  return rolledBackOf(skill).includes(digest) ? "the team was rolled back from" : undefined;
}

type Key = Pick<Version, "skill_id" | "number">;

/** The files that changed from `origin` to `served`, and that `version` has otherwise. */
async function undoneFiles(db: Kysely<Tables>, origin: Key, served: Key, version: Key): Promise<string[]> {
  const [then, theirs, ours] = [await stamps(db, origin), await stamps(db, served), await stamps(db, version)];
  return [...new Set([...then.keys(), ...theirs.keys()])]
    .filter((path) => theirs.get(path) !== then.get(path) && theirs.get(path) !== ours.get(path))
    .sort();
}

/** What tells each file from another of its path. A purged version has no files. */
async function stamps(db: Kysely<Tables>, { skill_id, number }: Key): Promise<Map<string, string>> {
  const versions = db.selectFrom("skill_versions").select("listing").where("skill_id", "=", skill_id);
  const { listing } = await versions.where("number", "=", number).executeTakeFirstOrThrow();
  return new Map(filesIn(listing).map(({ path, hash, executable }) => [path, `${hash} ${executable}`]));
}
