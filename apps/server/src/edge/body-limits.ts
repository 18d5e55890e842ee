import { formatBytes, LIMITS } from "@skillyard/core";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { type HttpError, httpError } from "../http.js";

/** The most that a body with a skill may have. Base64 adds a third to a skill, and its paths a little more. */
export const SKILL_BODY_BYTES = LIMITS.skillBytes * 1.5;

const CARRIES_SKILL = /^(?:POST \/api\/v1\/(?:skills|skills\/upload|audit)|PUT \/api\/v1\/skills\/[^/]+)$/;

/** The failure for a body past its limit. */
export function bodyTooLarge(maxSize: number): HttpError {
  const message = `What was sent is over the limit of ${formatBytes(maxSize)}.`;
  return httpError(413, "request-too-large", message, "Shorten the text, or leave out the largest files.");
}

const count = bodyLimit({
  maxSize: LIMITS.requestBytes,
  onError() {
    throw bodyTooLarge(LIMITS.requestBytes);
  },
});

/** Bounds every body but a skill's, which is counted on its way to the disk, behind authentication. */
export const limitBodies: MiddlewareHandler = (c, next) => {
  if (CARRIES_SKILL.test(`${c.req.method} ${c.req.path}`)) return next();
  // Counting turns the body into a web stream, which is slow, and Node holds a body to its declared length.
  if (c.req.header("transfer-encoding") !== undefined) return count(c, next);
  if (Number(c.req.header("content-length") ?? 0) > LIMITS.requestBytes) throw bodyTooLarge(LIMITS.requestBytes);
  return next();
};
