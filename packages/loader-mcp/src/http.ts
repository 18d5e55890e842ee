import { type FetchLike, type RequestId, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { Grant } from "@skillyard/core";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";
import type { Channel, ChannelOwner } from "./channel.js";
import type { RemoteEndpoint } from "./endpoint.js";
import { metered } from "./metered.js";
import { withBearer } from "./oauth/bearer.js";

const GOODBYE_MS = 1000;

/** Speaks Streamable HTTP to one origin, with bounded answers, and with no stream open between requests. */
export function httpChannel(endpoint: RemoteEndpoint, grant: Grant, owner: ChannelOwner): Channel {
  const send: FetchLike = (url, init) => boundedFetch(new URL(url), init, endpoint.url.origin, owner);
  const http = new StreamableHTTPClientTransport(endpoint.url, {
    requestInit: { headers: endpoint.headers },
    redirectPolicy: "same-origin",
    fetch: withBearer(send, endpoint, grant, owner.failures),
  });
  const unanswered = new Map<RequestId, AbortController>();
  let closing: Promise<void> | undefined;

  /** A stream that the server leaves open would keep this program alive; one that it ends keeps its connection. */
  function release(id: unknown): void {
    if (typeof id !== "string" && typeof id !== "number") return;
    const stream = unanswered.get(id);
    unanswered.delete(id);
    if (stream) setTimeout(() => stream.abort(), GOODBYE_MS).unref();
  }

  async function end(): Promise<void> {
    const timer = setTimeout(() => http.close(), GOODBYE_MS);
    // A courtesy: the server expires a session that it was not told of.
    await http.terminateSession().catch(() => undefined);
    clearTimeout(timer);
    await http.close();
    channel.onclose?.();
  }

  http.onmessage = (message) => {
    if (!("method" in message)) release(message.id);
    channel.onmessage?.(message);
  };

  const channel: Channel = {
    hasPerRequestStream: true,
    start: () => http.start(),
    setProtocolVersion: (version) => http.setProtocolVersion(version),
    send(message, options) {
      if (!("method" in message)) return http.send(message, options);
      if (message.method === "notifications/cancelled") release(message.params?.requestId);
      if (!("id" in message)) return http.send(message, options);
      const stream = new AbortController();
      unanswered.set(message.id, stream);
      // Since revision 2026-07-28, a call is cancelled by ending its stream.
      options?.requestSignal?.addEventListener("abort", () => {
        unanswered.delete(message.id);
        stream.abort();
      });
      return http.send(message, {
        ...options,
        requestSignal: stream.signal,
        onRequestStreamEnd() {
          if (unanswered.has(message.id)) owner.fail(owner.failures.crashed("hung up without an answer"));
        },
      });
    },
    close() {
      closing ??= end();
      return closing;
    },
    lastOutput: () => "",
  };
  return channel;
}

async function boundedFetch(
  url: URL,
  init: RequestInit | undefined,
  origin: string,
  { failures, fail }: ChannelOwner,
): Promise<Response> {
  if (url.origin !== origin) throw failures.redirected();
  // Declines the optional standing stream, but not the resumption of an answer.
  if (init?.method === "GET" && !new Headers(init.headers).has("last-event-id"))
    return new Response(null, { status: 405 });

  const response = await proxiedFetch(url, { ...init, redirect: "manual" }).catch((error: unknown) => {
    throw failures.unreachable(error);
  });
  const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
  if (location && new URL(location, url).origin !== origin) {
    await response.body?.cancel();
    throw failures.redirected();
  }
  return metered(response, () => {
    fail(failures.oversized());
    return failures.oversized();
  });
}
