import { randomUUID } from "node:crypto";
import type { NewToken, User } from "@skillyard/team/api";
import type { Transaction } from "kysely";
import * as z from "zod";
import { appendLog } from "../activity/log.js";
import type { Tables } from "../context.js";
import { httpError } from "../http.js";
import { hashSecret, newSecret } from "./secrets.js";

/** What a user calls a token, to tell it from their others. */
export const TokenName = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .refine((name) => !/\p{Cc}/u.test(name), "leave out control characters");

/** Makes an API token. Its prefix lets secret scanners know it. */
export async function issueToken(trx: Transaction<Tables>, user: User, name: string): Promise<NewToken> {
  const token = `syt_${newSecret()}`;
  const id = randomUUID();
  const createdAt = new Date().toISOString();
  await trx
    .insertInto("tokens")
    .values({ id, hash: hashSecret(token), user_id: user.id, name, created_at: createdAt, last_used_at: null })
    .execute();
  await appendLog(trx, { actor: user.name, action: "token.create", detail: name });
  return { id, name, createdAt, lastUsedAt: null, token, user };
}

/** Revokes one of a user's own tokens. */
export async function revokeToken(
  trx: Transaction<Tables>,
  user: User,
  by: "id" | "hash",
  value: string,
): Promise<void> {
  const owned = trx.selectFrom("tokens").selectAll().where("user_id", "=", user.id);
  const token = await owned.where(by, "=", value).executeTakeFirst();
  if (!token)
    throw httpError(
      404,
      "token-not-found",
      "You have no such token. It may be revoked already.",
      "See your list of tokens.",
    );
  await trx.deleteFrom("tokens").where("id", "=", token.id).execute();
  await appendLog(trx, { actor: user.name, action: "token.revoke", detail: token.name });
}
