import {
  Client,
  type JSONRPCMessage,
  ProtocolError,
  type RequestOptions,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  type Transport,
  UnsupportedProtocolVersionError,
} from "@modelcontextprotocol/client";
import { SkillyardError } from "@skillyard/core";
import type { Channel } from "./channel.js";

const MAX_PAGES = 1000;
const PROBE_MS = 10_000;

/**
 * Starts a channel, and agrees on a revision of the protocol. `onMessage` sees all that the server sends.
 *
 * A program is offered `initialize` first, since many old ones exit or fall silent on any other first request. The
 * SDK avoids that by starting a second process to probe, which would repeat whatever a server does at its start.
 */
export async function shakeHands(
  channel: Channel,
  isRemote: boolean,
  options: RequestOptions,
  onMessage: (message: JSONRPCMessage) => void,
): Promise<Client> {
  async function attempt(mode: "auto" | "legacy"): Promise<Client> {
    const client = new Client(
      { name: "skillyard", version: "1" },
      { versionNegotiation: { mode, probe: { timeoutMs: PROBE_MS } }, listMaxPages: MAX_PAGES, logger: {} },
    );
    await client.connect(lend(channel, onMessage), options);
    return client;
  }

  const oldFirst = (): Promise<Client> =>
    attempt("legacy").catch((refusal: unknown) => {
      if (!(refusal instanceof ProtocolError || (refusal instanceof SdkHttpError && refusal.status === 400)))
        throw refusal;
      return attempt("auto").catch((error: unknown) => {
        throw error instanceof UnsupportedProtocolVersionError ? error : refusal;
      });
    });

  await channel.start();
  if (!isRemote) return oldFirst();
  return attempt("auto").catch((error: unknown) => (chokedOnProbe(error) ? oldFirst() : Promise.reject(error)));
}

/** Some old servers answer a method that they do not know with HTTP 500, with a page, or not at all. */
function chokedOnProbe(error: unknown): boolean {
  return (
    error instanceof SdkError &&
    [SdkErrorCode.EraNegotiationFailed, SdkErrorCode.RequestTimeout].includes(error.code) &&
    !(error.cause instanceof SkillyardError)
  );
}

/** A client closes its transport when its handshake fails, and the channel must outlive that. */
function lend(channel: Channel, onMessage: (message: JSONRPCMessage) => void): Transport {
  const lent: Transport = {
    hasPerRequestStream: channel.hasPerRequestStream,
    start: async () => undefined,
    send: (message, options) => channel.send(message, options),
    setProtocolVersion: (version) => channel.setProtocolVersion?.(version),
    close: async () => lent.onclose?.(),
  };
  channel.onmessage = (message) => {
    onMessage(message);
    lent.onmessage?.(message);
  };
  channel.onclose = () => lent.onclose?.();
  return lent;
}
