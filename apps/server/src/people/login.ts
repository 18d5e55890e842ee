import type { User } from "@skillyard/team/api";
import type { Context as Exchange } from "hono";
import type { Transaction } from "kysely";
import * as z from "zod";
import type { Context, Tables, Topic } from "../context.js";
import { type HttpError, httpError } from "../http.js";
import { clientOf, requireOwnOrigin } from "./origin.js";
import { Password, verifyPassword } from "./passwords.js";
import { createRateLimit } from "./rate-limit.js";
import { requirePasswordLogin } from "./require-method.js";
import { findUser, userDisabled, userOf } from "./users.js";

/** What someone types to log in. */
export const NameAndPassword = z.object({ name: z.string().trim().max(64), password: Password });

/** The one way by which passwords are tried. */
export interface Logins {
  /** Counts an attempt, and refuses it if passwords are off, there were too many, or another site made it. */
  admit(c: Exchange, name: string): void;
  /** Checks a password, and gives the function that writes on the strength of it. */
  verify(name: string, password: string, refusal?: HttpError): Promise<WriteAs>;
}

type WriteAs = <Result>(
  topic: Topic | undefined,
  change: (trx: Transaction<Tables>, user: User) => Promise<Result>,
) => Promise<Result>;

function wrongLogin({ signOn }: Context["options"]): HttpError {
  const other = signOn ? " An account that uses single sign-on has no password." : "";
  return httpError(
    401,
    "wrong-login",
    "The name or password is wrong.",
    `Try again, or ask an admin to reset it.${other}`,
  );
}

/** Makes the `Logins` of one server. */
export function createLogins({ store, options }: Context): Logins {
  const byClient = createRateLimit("logins from this address", options.loginRateLimit);
  const byName = createRateLimit("logins under this name", options.loginRateLimit);
  return {
    admit(c, name) {
      requirePasswordLogin(options);
      requireOwnOrigin(c, options);
      byClient.take(clientOf(c, options));
      byName.take(name.toLowerCase());
    },
    async verify(name, password, refusal = wrongLogin(options)) {
      const checked = await findUser(store.db, name);
      if (!(await verifyPassword(password, checked?.password_hash || undefined)) || !checked) throw refusal;
      // Only someone who knows the password learns this.
      if (checked.disabled) throw await userDisabled(store.db);
      return (topic, change) =>
        store.write(topic, async (trx) => {
          // A reset during the check must not leave a login that rests on the old password.
          const row = await findUser(trx, name);
          if (row?.password_hash !== checked.password_hash || row.disabled) throw refusal;
          return change(trx, userOf(row));
        });
    },
  };
}
