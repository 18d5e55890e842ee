import type { DoubledName, User } from "@skillyard/team/api";
import type { Kysely } from "kysely";
import type { Context, Tables } from "../../context.js";
import { httpError } from "../../http.js";
import { requireRole } from "../../people/roles.js";
import { requireVisible } from "../access.js";
import { type Choices, withdrawTeamSkill } from "./publishing.js";

/** The skills that the team may have twice, since a rename once left the old name in it. */
export async function doubledNames(db: Kysely<Tables>): Promise<DoubledName[]> {
  const rows = await db
    .selectFrom("doubled_names")
    .innerJoin("skills as former", "former.id", "former_id")
    .innerJoin("skills as successor", "successor.id", "successor_id")
    .select(["former_id", "former.slug as former", "successor_id", "successor.slug as successor"])
    .where("former.served", "is not", null)
    .where("successor.served", "is not", null)
    .orderBy("former.slug")
    .orderBy("successor.slug")
    .execute();
  return rows.map((row) => ({
    former: { id: row.former_id, slug: row.former },
    successor: { id: row.successor_id, slug: row.successor },
  }));
}

/** Withdraws a doubled name as a rename does, or with `keepOld` takes the two for skills of their own. */
export function endDoubling(
  { store }: Context,
  user: User,
  id: string,
  { successorId, keepOld, preview }: Choices & { successorId: string },
): Promise<void> {
  requireRole(user, "admin");
  return store.write("skills", async (trx) => {
    const pair = (await doubledNames(trx)).find((each) => each.former.id === id && each.successor.id === successorId);
    if (!pair) {
      const cause = "Nothing was changed: someone has decided on these two, or the team no longer gets both.";
      throw httpError(409, "not-doubled", cause, "Look them up in the library.");
    }
    // Two authors may have renamed in opposite directions.
    const both = [id, successorId];
    await trx.deleteFrom("doubled_names").where("former_id", "in", both).where("successor_id", "in", both).execute();
    if (!keepOld) await withdrawTeamSkill(trx, user, await requireVisible(trx, user, id), { preview }, pair.successor);
  });
}
