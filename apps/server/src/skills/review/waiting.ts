import { type Kysely, sql } from "kysely";
import type { Store, Tables } from "../../context.js";

/** A query for reviews (`r`), each with its skill (`s`) and version (`v`). */
export type Reviews = ReturnType<typeof waitingIn>;

/** The skills that were ready to publish as of one number in `skill_changes`. */
interface Reading {
  change: number;
  ids: string[];
}

const readings = new WeakMap<Store, { last?: Reading }>();

/** The requests that wait for a decision, or the approvals that wait to be published. */
export function waitingIn(db: Kysely<Tables>, state: "pending" | "approved") {
  const number = state === "pending" ? "s.newest" : "s.served";
  const inState = db
    .selectFrom("skill_reviews as r")
    .innerJoin("skills as s", "s.id", "r.skill_id")
    .innerJoin("skill_versions as v", (on) => on.onRef("v.skill_id", "=", "s.id").onRef("v.number", "=", number))
    .whereRef("v.digest", "=", "r.digest")
    .where("r.state", "=", state)
    .where("s.tier", "=", "personal");
  return inState.$if(state === "approved", (query) =>
    query.where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("skill_reviews as copy")
            .innerJoin("skills as team", "team.id", "copy.skill_id")
            .select("team.id")
            .whereRef("copy.digest", "=", "r.digest")
            .whereRef("team.slug", "=", "v.slug")
            .where("copy.state", "=", "approved")
            .where("team.tier", "=", "team"),
        ),
      ),
    ),
  );
}

/**
 * Everybody's approvals that wait to be published, without a look at each one that was published long ago. A skill
 * becomes ready only by a change of its own, so it was ready at the last reading or its owner's skills have changed.
 */
export async function readyToPublish(store: Store): Promise<Reviews> {
  const { db } = store;
  const memory = memoryOf(store);
  const { last } = memory;
  const latest = await db.selectFrom("skill_changes").select(db.fn.max("number").as("change")).executeTakeFirst();
  const change = latest?.change ?? 0;
  const approved = waitingIn(db, "approved");
  const elements = sql.raw(store.dialect === "sqlite" ? "json_each" : "json_array_elements_text");
  const listed = (ids: string[]) => sql`select value from ${elements}(${JSON.stringify(ids)})`;

  let ids = last?.ids ?? [];
  if (last?.change !== change) {
    const candidates =
      last &&
      sql<string>`(${listed(last.ids)} union select id from skills where deleted_at is null
        and owner_id in (select owner from skill_changes where number > ${last.change}))`;
    const rows = await (candidates ? approved.where("r.skill_id", "in", candidates) : approved)
      .select("s.id")
      .execute();
    ids = rows.map(({ id }) => id);
    memory.last = { change, ids };
  }
  return approved.where("r.skill_id", "in", sql<string>`(${listed(ids)})`);
}

function memoryOf(store: Store): { last?: Reading } {
  const known = readings.get(store);
  if (known) return known;
  const memory = {};
  readings.set(store, memory);
  // After a gap the database may even be an older one, such as a standby.
  store.subscribe("skills", (missed) => missed && readings.set(store, {}));
  return memory;
}
