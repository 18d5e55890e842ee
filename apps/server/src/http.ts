import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import { SkillyardError } from "@skillyard/core";
import { Failure, type Page, type Paging } from "@skillyard/team/api";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type * as z from "zod";
import type { Env } from "./context.js";
import { invalidFields } from "./edge/invalid-input.js";

/** A failure that knows its status. */
export class HttpError extends SkillyardError {
  readonly status: ContentfulStatusCode;
  readonly fields: Failure["error"]["fields"];

  constructor(status: ContentfulStatusCode, code: string, message: string, fix: string, fields?: HttpError["fields"]) {
    super(code, message, { fix });
    this.status = status;
    this.fields = fields;
  }
}

/** Makes a failure to throw from a route. A page shows it beside the form's field of the name `field`. */
export function httpError(
  status: ContentfulStatusCode,
  code: string,
  message: string,
  fix: string,
  field?: string,
): HttpError {
  return new HttpError(status, code, message, fix, field ? [{ name: field, message: `${message} ${fix}` }] : undefined);
}

/** The failure for a body that is not JSON. */
export function malformedJson(): HttpError {
  return httpError(400, "malformed-json", "The request's body is not valid JSON.", "Send one JSON value, in UTF-8.");
}

/** The failure for a request whose client has gone. */
export function cutOff(): HttpError {
  return httpError(400, "aborted", "The request was cut off.", "Send it again.");
}

/** The failure for a request that does not fit its schema. */
export function invalidInput(error: z.ZodError): HttpError {
  const fields = invalidFields(error);
  const causes = fields.map(({ name, message }) => `${name}: ${message}`).join(" ");
  return new HttpError(400, "invalid-input", `The request is not valid. ${causes}`, "See /openapi.json.", fields);
}

/** A router whose failed validations name the field and the cause. */
export function createRouter(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw invalidInput(result.error);
    },
  });
}

type Json<Schema> = { content: { "application/json": { schema: Schema } } };

/** Describes a required JSON body. */
export function jsonBody<Schema extends z.ZodType>(schema: Schema): { body: Json<Schema> & { required: true } } {
  return { body: { required: true, content: { "application/json": { schema } } } };
}

/** Describes a JSON response. */
export function jsonOf<Schema extends z.ZodType>(
  schema: Schema,
  description = "Success",
): Json<Schema> & { description: string } {
  return { description, content: { "application/json": { schema } } };
}

/** The response that every route has for its failures. */
const FAILURES = { default: jsonOf(Failure, "A failure") } satisfies RouteConfig["responses"];

type RouteOf<Path, Shapes> = Shapes & Pick<RouteConfig, "method"> & { path: Path };

type DescribeRoute = <Path extends string, Shapes extends Pick<RouteConfig, "request" | "responses">>(
  method: RouteConfig["method"],
  path: Path,
  summary: string,
  shapes: Shapes,
) => RouteOf<Path, Shapes>;

/** Describes the routes that share a tag, or the like. Each gets the response for failures. */
export function routesWith(common: Pick<RouteConfig, "tags" | "security">): DescribeRoute {
  return (method, path, summary, shapes) => ({
    ...common,
    ...shapes,
    method,
    path,
    summary,
    responses: { ...shapes.responses, ...FAILURES },
  });
}

/** Which page of a list is asked for. */
export type PageQuery = z.infer<typeof Paging>;

/** The number of items that a cursor skips. */
export function offsetOf(cursor: string | undefined): number {
  if (cursor === undefined || /^\d{1,9}$/.test(cursor)) return Number(cursor ?? 0);
  throw httpError(400, "invalid-input", "This list has no such page.", "Start again from its first page.");
}

/** One page of a list that is in memory. */
export function paginate<Item>(all: readonly Item[], { cursor, limit }: PageQuery): Page<Item> {
  const start = offsetOf(cursor);
  return {
    items: all.slice(start, start + limit),
    total: all.length,
    nextCursor: start + limit < all.length ? String(start + limit) : null,
  };
}
