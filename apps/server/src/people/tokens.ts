import { randomUUID } from "node:crypto";
import { type NewToken, SCOPES, type User } from "@skillyard/team/api";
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

/** What a token may do and for how long, as a request gives it. */
export const TokenTerms = {
  scope: z.enum(SCOPES).default("full"),
  expiresAt: z.iso
    .datetime({ offset: true })
    .refine((at) => !(Date.parse(at) <= Date.now()), "give a time in the future")
    .nullable()
    .default(null),
};

/** Makes an API token. Its prefix lets secret scanners know it. */
export async function issueToken(
  trx: Transaction<Tables>,
  user: User,
  { name, scope, ...terms }: Pick<NewToken, "name" | "scope" | "expiresAt">,
): Promise<NewToken> {
  const token = `syt_${newSecret()}`;
  const id = randomUUID();
  const createdAt = new Date().toISOString();
  const expiresAt = terms.expiresAt && new Date(terms.expiresAt).toISOString();
  await trx
    .insertInto("tokens")
    .values({
      id,
      hash: hashSecret(token),
      user_id: user.id,
      name,
      scope,
      created_at: createdAt,
      expires_at: expiresAt,
    })
    .execute();
  await appendLog(trx, { actor: user.name, action: "token.create", detail: name });
  return { id, name, scope, createdAt, lastUsedAt: null, expiresAt, token, user };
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
