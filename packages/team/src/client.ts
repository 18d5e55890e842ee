import { formatBytes, LIMITS, messageOf, SkillyardError } from "@skillyard/core";
import { retry, retryAfterOf } from "@skillyard/core/internal";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";
import type * as z from "zod";
import { Failure } from "./api/envelopes.js";

/** Room for the review of the largest skill, which holds two versions. */
const MAX_ANSWER_BYTES = 4 * LIMITS.skillBytes;
const MAX_WAITS = 5;

/** A server, and the token that was given for that server. */
export interface Connection {
  url: string;
  token?: string | undefined;
  /** With this, a rate limit is waited out and is no failure. */
  onWait?: ((seconds: number) => void) | undefined;
}

/** A failure that the server reported. */
export class Refusal extends SkillyardError {
  readonly status: number;

  constructor(status: number, { code, message, fix }: Failure["error"]) {
    super(code, message, { fix });
    this.status = status;
  }
}

/** Calls the API and checks the shape of its answer. `path` is below `/api/v1`. */
export async function call<Result>(
  connection: Connection,
  method: string,
  path: string,
  shape: z.ZodType<Result>,
  body?: unknown,
): Promise<Result> {
  const result = shape.safeParse(await readJson(connection, await ask(connection, method, path, body)));
  if (result.success) return result.data;
  throw badAnswer(connection, result.error);
}

/** Calls the API, and gives its answer's bytes as they arrive. */
export async function* download(connection: Connection, path: string, body: unknown): AsyncGenerator<Uint8Array> {
  yield* chunksOf(connection, await ask(connection, "POST", path, body));
}

/** The error for a success that does not hold what it should. */
export function badAnswer({ url }: Connection, cause?: unknown): SkillyardError {
  return new SkillyardError("bad-answer", `${url} does not answer as a Skillyard server does.`, {
    fix: "Check the address. If it is right, upgrade Skillyard here or on the server.",
    cause,
  });
}

/** Gives a success, with its body unread. `fetch` itself gives up on a server that is silent for five minutes. */
async function ask(connection: Connection, method: string, path: string, body: unknown): Promise<Response> {
  function waitAfter(response: Response, waits: number): number | undefined {
    if (response.status !== 429 || !connection.onWait || waits === MAX_WAITS) return undefined;
    response.body?.cancel().catch(() => undefined);
    const seconds = Math.min(retryAfterOf(response.headers) || 1, 60);
    connection.onWait(seconds);
    return seconds * 1000;
  }
  const response = await retry(() => send(connection, method, path, body), waitAfter);
  if (response.ok) return response;
  throw failureOf(connection, response, await readJson(connection, response));
}

function send(connection: Connection, method: string, path: string, body: unknown): Promise<Response> {
  const { url, token } = connection;
  return proxiedFetch(`${url}/api/v1${path}`, {
    method,
    headers: {
      ...(token !== undefined && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "content-type": body instanceof Blob ? body.type : "application/json" }),
    },
    body: body === undefined ? null : body instanceof Blob ? body : JSON.stringify(body),
    // A redirect would carry the token, the password or the files to somewhere that the user never named.
    redirect: "manual",
  }).catch((cause: unknown) => {
    throw unreachable(connection, cause);
  });
}

async function* chunksOf(connection: Connection, response: Response): AsyncGenerator<Uint8Array> {
  try {
    yield* response.body ?? [];
  } catch (cause) {
    throw unreachable(connection, cause);
  }
}

async function readJson(connection: Connection, response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunksOf(connection, response)) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES)
      throw unreachable(connection, new Error(`it sent more than ${formatBytes(MAX_ANSWER_BYTES)}, the limit`));
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    // Such as a proxy's page, which is reported by its status or as the wrong shape.
    return undefined;
  }
}

function unreachable({ url }: Connection, cause: unknown): SkillyardError {
  const why = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause) || "the connection failed";
  return new SkillyardError("server-unreachable", `No answer could be had from ${url}: ${why}.`, {
    fix: "Check the address and your network, and try again.",
    cause,
  });
}

function failureOf({ url, token }: Connection, { status, headers }: Response, body: unknown): SkillyardError {
  if (status < 400) {
    return new SkillyardError("redirected", `${url} redirects to ${headers.get("location") ?? "another address"}.`, {
      fix: "If that is your team's server, log in at its address.",
    });
  }
  const error = Failure.safeParse(body).data?.error;
  if (!error) {
    return new SkillyardError("bad-answer", `${url} answered with status ${status}, and not as a Skillyard server.`, {
      fix: "Check the address, and any proxy in front of the server.",
    });
  }
  // Of a token that the server knows, it also knows the next step: a disabled user cannot log in anew.
  const isUnknown = error.code === "unauthenticated" && token !== undefined;
  return new Refusal(status, isUnknown ? { ...error, fix: `Log in anew: skillyard login ${url}` } : error);
}
