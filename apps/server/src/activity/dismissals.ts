import type { User } from "@skillyard/team/api";
import { type RawBuilder, sql } from "kysely";

/** The condition that a user has not dismissed the item with this mark, of the skill `s`. */
export function isUndismissed({ id }: User, mark: RawBuilder<string>): RawBuilder<boolean> {
  return sql`not exists (select 1 from dismissals where user_id = ${id} and skill_id = s.id and mark = ${mark})`;
}
