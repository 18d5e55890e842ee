import { decisionOf, type Review } from "@skillyard/review";
import type { Home, HomeItem, User } from "@skillyard/team/api";
import { type InferResult, type Kysely, sql } from "kysely";
import type { Context, Tables } from "../context.js";
import { requireVisible } from "../skills/access.js";
import { doubledNames } from "../skills/publishing/doubled.js";
import { revocationOf } from "../skills/review/revocations.js";
import { type Reviews, readyToPublish, waitingIn } from "../skills/review/waiting.js";
import { requestedAt } from "../skills/storage/ledger.js";
import { isUndismissed } from "./dismissals.js";
import { hidingCopies } from "./hiding.js";

type Group = Home["rejected"];
type Row = InferResult<ReturnType<typeof undismissed>>[number];

const SHOWN = 10;
const NONE: Group = { items: [], total: 0 };
const MARK = sql<string>`r.state || ' ' || r.requested_at`;

/** What needs a user. It is read from the reviews as they stand, so an item leaves as soon as anyone deals with it. */
export async function readHome({ store }: Pick<Context, "store">, user: User): Promise<Home> {
  const { db } = store;
  const [isReviewer, isAdmin] = [user.roles.includes("skill_reviewer"), user.roles.includes("admin")];
  const [pending, approved] = [waitingIn(db, "pending"), waitingIn(db, "approved")];
  const owned = db.selectFrom("skills").select("id").where("owner_id", "=", user.id).where("deleted_at", "is", null);
  const own = (reviews: Reviews): Reviews => reviews.where("r.skill_id", "in", owned);
  return {
    ...(await setbacksOf(own(rejections(db)), user)),
    toReview: isReviewer ? await groupOf(pending.where("s.owner_id", "!=", user.id), user, "asc") : NONE,
    toPublish: isAdmin ? await groupOf(await readyToPublish(store), user) : NONE,
    approved: isAdmin ? NONE : await groupOf(own(approved), user),
    requested: await groupOf(own(pending), user, "asc"),
    hiding: firstOf(await hidingCopies(db, user)),
    doubled: firstOf(isAdmin ? await doubledNames(db) : []),
  };
}

/** Takes an item off one user's home. The skill comes back with its next request or decision. */
export async function dismiss({ store }: Pick<Context, "store">, user: User, id: string, mark: string): Promise<void> {
  await store.write(undefined, async (trx) => {
    await requireVisible(trx, user, id);
    // A mark that no item has is from a page that went stale, and hides nothing.
    const marked = trx.selectFrom("skill_reviews as r").where("r.skill_id", "=", id).where(MARK, "=", mark);
    const isHiding = (await hidingCopies(trx, user)).some((item) => item.skillId === id && item.mark === mark);
    if (!isHiding && !(await marked.select("r.digest").executeTakeFirst())) return;
    await trx
      .insertInto("dismissals")
      .values({ user_id: user.id, skill_id: id, mark })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** The content that is rejected or revoked, each as the last version that has it. */
function rejections(db: Kysely<Tables>): Reviews {
  return db
    .selectFrom("skill_reviews as r")
    .innerJoin("skills as s", "s.id", "r.skill_id")
    .innerJoin("skill_versions as v", (on) => on.onRef("v.skill_id", "=", "s.id").onRef("v.digest", "=", "r.digest"))
    .where("r.state", "=", "rejected")
    .where(
      "v.number",
      "=",
      sql<number>`(select max(number) from skill_versions where skill_id = s.id and digest = r.digest)`,
    );
}

/**
 * Both stay through the saves that mend them, until the next request. A rejection also goes with a return to approved
 * content, while a revocation may be of any version.
 */
async function setbacksOf(reviews: Reviews, user: User): Promise<Pick<Home, "rejected" | "revoked">> {
  const lastAsked = sql<string>`(select max(requested_at) from skill_reviews where skill_id = s.id)`;
  const rows = await undismissed(reviews, user)
    .select(["s.state", "r.requested_at", lastAsked.as("lastAsked")])
    .orderBy("r.requested_at", "desc")
    .execute();
  const open: Record<"rejected" | "revoked", HomeItem[]> = { rejected: [], revoked: [] };
  for (const row of rows) {
    const { revocation } = revocationOf(JSON.parse(row.review));
    if (revocation && revocation.at >= row.lastAsked) open.revoked.push(itemOf(row, user));
    else if (row.requested_at === row.lastAsked && row.state !== "approved") open.rejected.push(itemOf(row, user));
  }
  return { rejected: firstOf(open.rejected), revoked: firstOf(open.revoked) };
}

function firstOf<Item>(all: Item[]): { items: Item[]; total: number } {
  return { items: all.slice(0, SHOWN), total: all.length };
}

async function groupOf(reviews: Reviews, user: User, order: "asc" | "desc" = "desc"): Promise<Group> {
  const rows = await undismissed(reviews, user)
    .select(sql`count(*) over ()`.as("total"))
    .orderBy("r.requested_at", order)
    .limit(SHOWN)
    .execute();
  return { items: rows.map((row) => itemOf(row, user)), total: Number(rows[0]?.total ?? 0) };
}

function undismissed(reviews: Reviews, user: User) {
  return reviews
    .where(isUndismissed(user, MARK))
    .select(["v.skill_id", "v.name", "v.author", "v.number", "s.owner_id", "s.newest", "r.review", MARK.as("mark")]);
}

function itemOf(
  { skill_id: skillId, name, author, number, owner_id, newest, review, mark }: Row,
  user: User,
): HomeItem {
  return {
    ...{ skillId, name, author, version: number, mark },
    ...(owner_id === user.id && { newest }),
    ...lastStepOf(JSON.parse(review)),
  };
}

function lastStepOf(review: Review): Pick<HomeItem, "by" | "at" | "reason"> {
  const decision = review.state === "pending" ? undefined : decisionOf(review);
  const { by = review.author, at = requestedAt(review) ?? "", reason } = decision ?? {};
  return { by, at, ...(reason && { reason }) };
}
