import { codeOf, SkillyardError } from "@skillyard/core";
import type { ErrorHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Context } from "../context.js";
import { isOutage } from "../db/outage.js";
import { cutOff, HttpError, httpError, malformedJson } from "../http.js";
import { RateLimited } from "../people/rate-limit.js";

// Any other coded error is about what the request holds, and gets 400.
const STATUSES: [ContentfulStatusCode, RegExp][] = [
  [403, /^(?:gate-refused|flagged|not-approved|read-only|refused|role-needed|own-work|not-author)$/],
  [404, /-not-found$/],
  [409, /^already-|-changed$|^(?:stale|digest-mismatch|name-clash|name-taken|skill-exists)$/],
  [409, /^(?:not-requested|not-pending|analysis-running|ai-required)$/],
  [413, /-too-large$|^limit-exceeded$/],
  [429, /^rate-limited$/],
  [500, /^(?:config|plugin|keywords|catalog)-|^(?:copy|spawn|write|rename)-failed$|^invalid-record$/],
  [501, /^(?:sandbox-unavailable|interpreter-missing)$/],
  [504, /^timeout$/],
];

// PostgreSQL's text cannot hold a NUL, nor its integers a huge number.
const UNSTORABLE = /^(?:22021|22P05|22003)$/;

/** The failure of a request that needs the database while it is away. */
export function databaseUnavailable(): HttpError {
  return httpError(503, "database-unavailable", "The database cannot be reached.", "Try again in a few seconds.");
}

/** Answers whatever a route threw in the one error shape. What was unforeseen goes to the log, and not to the client. */
export function answerFailure({ logger }: Pick<Context, "logger">): ErrorHandler {
  return (error, c) => {
    const { status, code, message, fix, fields } = failureOf(error);
    if (status === 500) logger.error({ err: error, path: c.req.path }, "A request failed");
    else if (status === 503 && isOutage(error)) logger.warn({ cause: error.message }, "The database failed a request");
    if (status === 503) c.header("Retry-After", "2");
    if (error instanceof RateLimited) c.header("Retry-After", String(error.seconds));
    return c.json({ error: { code, message, fix, fields } }, status);
  };
}

function failureOf(error: Error): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof SkillyardError) {
    const status = STATUSES.find(([, codes]) => codes.test(error.code))?.[0] ?? 400;
    return httpError(status, error.code, error.message, error.fix ?? "");
  }
  if (error instanceof HTTPException && error.status < 500) {
    return /JSON/.test(error.message) && error.status === 400
      ? malformedJson()
      : httpError(error.status, "invalid-input", error.message || "The request is not valid.", "See /openapi.json.");
  }
  if (error.message === "aborted") return cutOff();
  if (isOutage(error)) return databaseUnavailable();
  if (UNSTORABLE.test(codeOf(error) ?? "")) {
    const message = "This holds a NUL character or a number that is too large, which cannot be stored.";
    return httpError(400, "invalid-input", message, "Take it out.");
  }
  return httpError(
    500,
    "internal-error",
    "The server failed.",
    "Try again. If it goes on, tell whoever runs the server: its log has the cause.",
  );
}
