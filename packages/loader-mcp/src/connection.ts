import { resolve } from "node:path";
import { type Grant, type LoadOptions, SkillyardError, type Tool } from "@skillyard/core";
import { defineTool, grantFor, timeLimitOf } from "@skillyard/format-kit";
import type { Endpoint } from "./endpoint.js";
import type { McpResult, Session } from "./session.js";

/** A program that speaks MCP on its stdin and stdout. */
export interface ServerCommand {
  command: string;
  args: readonly string[];
  /** By default the `cwd` of the options, or the current folder. */
  cwd?: string | undefined;
  /** Temporary folders that it must still see in the sandbox. */
  readable?: readonly string[] | undefined;
}

/** A server that starts on first use, and again on the first use after it has ended. */
export interface Connection {
  tools(): Promise<Tool<McpResult>[]>;
  close(): Promise<void>;
}

/** Finds a server under a grant. */
export type Locate = (grant: Grant) => Endpoint;

/** Offers the tools of a stdio server. The gate is asked before every listing and call. */
export function connectServer(server: ServerCommand, options: LoadOptions = {}): Connection {
  const { command, args, readable = [] } = server;
  const cwd = resolve(server.cwd ?? options.cwd ?? ".");
  return connect(
    "The skill's server",
    ({ env }) => ({ command, args: [...args], cwd, env, readable, variables: {} }),
    options,
  );
}

/** Keeps one session with the server that `locate` finds. `subject` opens the messages about it. */
export function connect(subject: string, locate: Locate, options: LoadOptions): Connection {
  let current: { session: Session; terms: string } | undefined;
  let ending: Promise<unknown> = Promise.resolve();
  let closings = 0;

  function retire(): Promise<unknown> {
    ending = Promise.all([ending, current?.session.close()]);
    current = undefined;
    return ending;
  }

  async function acquire(signal?: AbortSignal): Promise<Session> {
    const closingsBefore = closings;
    const grant = await grantFor(options, { kind: "server" });
    const { openSession } = await import("./session.js");
    let endpoint: Endpoint;
    try {
      endpoint = locate(grant);
    } catch (error) {
      // A server must not live on with an answer that has been forgotten.
      await retire();
      throw error;
    }
    const terms = termsOf(grant, endpoint);
    // The old process may hold a lock or a port that the new one needs.
    if (current && (current.terms !== terms || current.session.hasEnded())) retire();
    await ending;
    if (closings !== closingsBefore || signal?.aborted) {
      throw new SkillyardError("aborted", `${subject} was not asked: the call was cancelled.`, { fix: "Call again." });
    }
    if (current && current.terms !== terms) return acquire(signal);
    current ??= { terms, session: openSession(subject, endpoint, grant, timeLimitOf(options)) };
    return current.session;
  }

  return {
    async tools() {
      const listed = await (await acquire()).list();
      return listed.map(({ name, title, description, inputSchema }) =>
        defineTool({
          name,
          description: description ?? title ?? name,
          inputSchema,
          run: async (input, { signal }) => (await acquire(signal)).call({ name, inputSchema }, input, signal),
        }),
      );
    },
    async close() {
      closings++;
      await retire();
    },
  };
}

/** A server that was started under another grant, or with other answers, must not answer now. */
function termsOf({ env, confine, readOnly, offline, hosts }: Grant, { variables }: Endpoint): string {
  const limits = [Boolean(confine), Boolean(readOnly), Boolean(offline), hosts];
  return JSON.stringify([Object.entries(env).sort(), variables, limits]);
}
