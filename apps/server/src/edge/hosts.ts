import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import type { Context } from "../context.js";
import { httpError } from "../http.js";

/**
 * Refuses a Host that is not the server's, since a web page can point a name of its own at this address (DNS
 * rebinding). It cannot do that with an IP address or `localhost`.
 */
export function checkHost({ publicUrl, host }: Context["options"]): MiddlewareHandler {
  const names = new Set(["localhost", host.toLowerCase(), ...(publicUrl ? [new URL(publicUrl).hostname] : [])]);
  return (c, next) => {
    const name = (c.req.header("host") ?? "").toLowerCase().replace(/:\d*$/, "");
    if (names.has(name) || isIP(name.replace(/^\[(.*)]$/, "$1"))) return next();
    const fix = "If people reach the server by this name, start it with --public-url.";
    throw httpError(403, "unknown-host", `This server does not answer to the name "${name}".`, fix);
  };
}
