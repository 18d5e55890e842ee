import { createHmac, randomBytes } from "node:crypto";
import { codeOf } from "@skillyard/core";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";

/** How long a receiver has to answer. */
export const TIMEOUT_SECONDS = 10;

const SECRET_PREFIX = "whsec_";

/** How an attempt ended, in words that hold nothing of the address and nothing of the answer but its status. */
export interface Outcome {
  delivered: boolean;
  result: string;
}

/** Makes a secret in the form that libraries for Standard Webhooks take. */
export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString("base64");
}

/** Posts one message, signed as https://www.standardwebhooks.com describes. It never rejects. */
export async function post(
  { url, secret }: { url: string; secret: string },
  id: string,
  message: object,
  stop = new AbortController(),
): Promise<Outcome> {
  const body = JSON.stringify(message);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
  const headers = {
    "content-type": "application/json",
    "user-agent": "skillyard",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  };
  const timer = setTimeout(() => stop.abort(), TIMEOUT_SECONDS * 1000);
  try {
    const response = await proxiedFetch(url, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal: stop.signal,
    });
    return { delivered: response.ok, result: resultOf(response) };
  } catch (error) {
    if (stop.signal.aborted) return { delivered: false, result: "The receiver did not answer in time." };
    // An error's own message may quote the address.
    const code = codeOf(error instanceof Error ? error.cause : undefined);
    const fix = "Check the address, and this server's proxy settings.";
    return { delivered: false, result: `The receiver could not be reached${code ? ` (${code})` : ""}. ${fix}` };
  } finally {
    clearTimeout(timer);
    // The answer's body is never read.
    stop.abort();
  }
}

function resultOf({ ok, status }: Response): string {
  if (ok) return `The receiver took it (status ${status}).`;
  if (status >= 400) return `The receiver refused it (status ${status}).`;
  return `The receiver redirected it (status ${status}), which is never followed. Set the final address.`;
}
