import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { causeOf, isRecord, SkillyardError } from "@skillyard/core";

const WAIT_MINUTES = 10;

/** Where a browser comes back to after a login. */
export interface Callback {
  url: string;
  /** The answer must carry this, so that no other page or program can pass one in. */
  state: string;
  answer(signal?: AbortSignal): Promise<URLSearchParams>;
  close(): void;
}

/** Listens on this machine alone, on the port that a client was registered with, or on any. */
export async function openCallback(port: number | undefined): Promise<Callback> {
  const state = randomBytes(24).toString("base64url");
  const server = createServer(({ url = "" }, response) => {
    const query = new URLSearchParams(/^\/callback\?(.*)/.exec(url)?.[1]);
    const isOurs = query.get("state") === state;
    response.writeHead(isOurs ? 200 : 400, { "content-type": "text/plain; charset=utf-8", connection: "close" });
    response.end(isOurs ? "You can close this page, and go back to the terminal." : "This is no answer to this login.");
    if (isOurs) server.emit("answer", query);
  });
  await once(server.listen(port ?? 0, "127.0.0.1"), "listening").catch((cause: unknown) => {
    throw new SkillyardError("login-failed", `The login cannot listen on port ${port ?? 0}: ${causeOf(cause)}.`, {
      fix: "End the program that has the port, such as another login, and try again.",
    });
  });
  const address = server.address();
  return {
    // Clients with a fixed port are registered under the name, as other programs that read mcp.json have it.
    url: `http://${port ? "localhost" : "127.0.0.1"}:${isRecord(address) ? address.port : port}/callback`,
    state,
    async answer(signal) {
      const waiting = new AbortController();
      const timer = setTimeout(() => waiting.abort(), WAIT_MINUTES * 60_000);
      try {
        const [query] = await once(server, "answer", {
          signal: AbortSignal.any([waiting.signal, signal ?? []].flat()),
        });
        return query;
      } catch {
        if (signal?.aborted) throw new SkillyardError("aborted", "The login was cancelled.", { fix: "Log in again." });
        throw new SkillyardError("timeout", `No browser came back within ${WAIT_MINUTES} minutes.`, {
          fix: "Log in again. Over SSH, forward the port of the address's redirect_uri to this machine.",
        });
      } finally {
        clearTimeout(timer);
      }
    },
    close() {
      server.close().closeAllConnections();
    },
  };
}
