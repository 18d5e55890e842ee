import type { MiddlewareHandler } from "hono";
import type { Context, Env } from "../context.js";
import { httpError } from "../http.js";
import type { Identify } from "./credentials.js";
import { requireOwnOrigin } from "./origin.js";
import { createRateLimit } from "./rate-limit.js";
import { requireScope } from "./scopes.js";
import { sameSecret } from "./secrets.js";

const SAFE_METHODS = new Set(["GET", "HEAD", "OPTIONS"]);

/** The middleware that sets `user`, or refuses the request. */
export function createAuthenticate({ options }: Context, identify: Identify): MiddlewareHandler<Env> {
  const requests = createRateLimit("requests", options.rateLimit);
  return async (c, next) => {
    const { user, csrfToken, scope } = await identify(c);
    // A browser's tabs share one cookie, so each says whose pages it shows.
    if ((c.req.header("x-expected-user") ?? user.id) !== user.id) {
      const fix = "Log in again as the user that it was meant for.";
      throw httpError(401, "other-user", "This request was meant for a user other than the one who is logged in.", fix);
    }
    if (csrfToken !== undefined && !SAFE_METHODS.has(c.req.method)) {
      requireOwnOrigin(c, options);
      if (!sameSecret(c.req.header("x-csrf-token") ?? "", csrfToken)) {
        const fix = "Send the csrfToken of /api/v1/auth/me in the header X-CSRF-Token.";
        throw httpError(403, "csrf", "The CSRF token is missing or wrong.", fix);
      }
    }
    requests.take(user.id);
    c.set("user", user);
    requireScope(c, scope, options);
    await next();
  };
}
