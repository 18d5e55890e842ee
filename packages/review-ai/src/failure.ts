import { isRecord } from "@skillyard/core";
import { retryAfterOf } from "@skillyard/core/internal";
import type { APICallError } from "ai";
import type { Endpoint } from "./endpoint.js";
import { malformed, parseJson } from "./verdict.js";

/** Why a request gave no answer. */
export interface Failure {
  reason: string;
  /**
   * `passing` may go better later. `unreachable` has found no server. `schema` may go better without the answer's
   * schema, which not every server takes. Nothing helps with `final`.
   */
  kind: "passing" | "unreachable" | "schema" | "final";
  /** How long the server asks to be left alone. */
  retryAfterMs?: number;
}

const SHOWN_CHARACTERS = 250;
const LOST_CONNECTION = /^(?:ECONNRESET|EPIPE|ETIMEDOUT|EAI_AGAIN|UND_ERR_(?:SOCKET|\w+_TIMEOUT))$/;
const TOO_LONG = /context[ _](?:size|length|window)|prompt is too long/i;
/** 501 and 505 say what a server can never do. */
const PASSING_STATUS = /^(?:408|409|429|5(?!01|05)\d\d)$/;

/** Says what went wrong with a request, and what may help. */
export function failureOf(error: APICallError, { baseUrl, apiKey }: Endpoint): Failure {
  const { statusCode: status, responseBody: body = "" } = error;
  const { origin } = new URL(baseUrl);
  const lost = lostConnection(error);
  if (lost) return { kind: "passing", reason: `The connection to ${origin} was lost: ${lost}.` };
  if (status === undefined)
    return { kind: "unreachable", reason: `${origin} cannot be reached: ${sentence(error.message)}` };
  if (status < 300)
    return { kind: "final", reason: malformed(`${origin} does not speak the configured provider's protocol`).message };

  const said = messageIn(parseJson(body)) ?? (/^\s*[^\s<]/.test(body) ? body : error.message);
  // The key goes before the cut, which could leave a part of it.
  const reason = `${origin} answered HTTP ${status}: ${sentence(apiKey ? said.replaceAll(apiKey, "***") : said)}`;
  if ((status === 401 || status === 403) && !apiKey)
    return { kind: "final", reason: `${reason} No key was sent: name its variable in review.ai.apiKeyEnv.` };
  if (status !== 429 && TOO_LONG.test(said))
    return {
      kind: "final",
      reason: `The skill does not fit the model's context window, which needs to be larger. ${reason}`,
    };
  if (status === 400 || status === 422 || /response_format|json_schema/.test(body)) return { kind: "schema", reason };
  // OpenAI answers 429 for an empty account too.
  if (!PASSING_STATUS.test(String(status)) || body.includes("insufficient_quota")) return { kind: "final", reason };
  const headers = new Headers(error.responseHeaders);
  const retryAfterMs = Number(headers.get("retry-after-ms")) || 1000 * (retryAfterOf(headers) ?? 0);
  return { kind: "passing", reason, retryAfterMs };
}

/** Servers differ in where they put an error's words, and the SDK knows one place for each provider. */
function messageIn(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  return isRecord(value) ? (messageIn(value.error) ?? messageIn(value.message ?? value.detail)) : undefined;
}

function lostConnection(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return "code" in error && LOST_CONNECTION.test(String(error.code)) ? error.message : lostConnection(error.cause);
}

function sentence(text: string): string {
  return (text.replace(/\s+/g, " ").trim().slice(0, SHOWN_CHARACTERS) || "no reason given").replace(/\.?$/, ".");
}
