import { setMaxListeners } from "node:events";
import {
  type Client,
  type JSONRPCMessage,
  type Tool as Listed,
  ProtocolError,
  type RequestOptions,
} from "@modelcontextprotocol/client";
import { type Grant, LIMITS, type SkillyardError } from "@skillyard/core";
import { coversHost, destinationOf } from "@skillyard/core/internal";
import type { Endpoint } from "./endpoint.js";
import { failuresOf } from "./failures.js";
import { shakeHands } from "./handshake.js";
import { httpChannel } from "./http.js";
import { credentialsOf } from "./oauth/bearer.js";
import { stdioChannel } from "./stdio.js";

/** What a tool answered. A failure of the tool itself is a result with `isError`, for the agent to read. */
export interface McpResult {
  content: { type: string; [field: string]: unknown }[];
  structuredContent?: unknown;
  isError?: boolean;
}

/** One life of a server, from its start to its first failure or `close`. */
export interface Session {
  list(): Promise<Listed[]>;
  call(
    tool: Pick<Listed, "name" | "inputSchema">,
    input: Record<string, unknown>,
    signal?: AbortSignal,
  ): Promise<McpResult>;
  hasEnded(): boolean;
  close(): Promise<void>;
}

/** Starts or reaches a server. The start, each listing and each call get `limitMs`. */
export function openSession(subject: string, endpoint: Endpoint, grant: Grant, limitMs: number): Session {
  const isRemote = "url" in endpoint;
  const failures = failuresOf(
    subject,
    endpoint.variables,
    isRemote ? credentialsOf(endpoint, grant)?.loginFix : undefined,
  );
  if (isRemote && grant.offline) throw failures.offline();
  if (isRemote && grant.hosts && !coversHost(grant.hosts, destinationOf(endpoint.url)))
    throw failures.unlisted(destinationOf(endpoint.url));

  const owner = { failures, fail };
  const channel = isRemote ? httpChannel(endpoint, grant, owner) : stdioChannel(endpoint, grant, owner);
  const ended = new AbortController();
  setMaxListeners(0, ended.signal);
  let failure: SkillyardError | undefined;
  let started: Promise<Client> | undefined;
  let listing: Promise<Listed[]> | undefined;
  let listedBytes = 0;

  /** The SDK joins the pages of a list, with no limit on their size. */
  function observe(message: JSONRPCMessage): void {
    if ("method" in message && message.method === "notifications/tools/list_changed") listing = undefined;
    if (!("result" in message && "tools" in message.result)) return;
    listedBytes += Buffer.byteLength(JSON.stringify(message.result));
    if (listedBytes > LIMITS.outputBytes) fail(failures.oversized());
    if (!message.result.nextCursor) listedBytes = 0;
  }

  function fail(error: SkillyardError): void {
    failure ??= error;
    ended.abort();
    channel.close();
  }

  /** Its timer is also what keeps the program alive while an answer is due. */
  async function bounded<Value>(
    doing: string,
    work: (options: RequestOptions) => Promise<Value>,
    signal?: AbortSignal,
  ): Promise<Value> {
    if (failure) throw failure;
    const timer = setTimeout(() => fail(failures.timeout(doing, limitMs, channel.lastOutput())), limitMs);
    try {
      // The SDK's own limit must not strike first.
      return await untilAborted(work({ signal, timeout: limitMs + 1000 }), ended.signal, failures.aborted);
    } catch (error) {
      if (!failure && signal?.aborted) throw failures.aborted();
      // After a refusal in good form the server is still of use.
      if (!(error instanceof ProtocolError)) fail(failures.from(error));
      if (failure) await channel.close();
      throw failure ?? failures.from(error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Does one piece of work under the sandbox's watch, and adds to its outcome what was kept from the server. */
  async function watched<Value>(
    work: () => Promise<Value>,
    failureIn?: (value: Value) => string | undefined,
  ): Promise<{ value: Value; notice: string | undefined }> {
    const settle = channel.watch?.();
    try {
      const value = await work();
      return { value, notice: settle?.(failureIn?.(value)) };
    } catch (error) {
      const notice = settle?.(failures.from(error).message);
      throw notice ? failures.confined(failures.from(error), notice) : error;
    }
  }

  function start(): Promise<Client> {
    started ??= watched(() =>
      bounded("start", (options) =>
        shakeHands(channel, isRemote, options, observe).catch((error: unknown) =>
          Promise.reject(failures.fromHandshake(error)),
        ),
      ),
    ).then(({ value }) => value);
    return started;
  }

  async function list(): Promise<Listed[]> {
    const client = await start();
    const read = (): Promise<Listed[]> =>
      bounded("list its tools", async (options) => {
        listedBytes = 0;
        const { tools } = await client.listTools(undefined, { ...options, cacheMode: "bypass" });
        return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
      });
    // These tell of changes only on a stream that is held open for it, so they are asked each time.
    if (isRemote || client.getProtocolEra() === "modern") return (await watched(read)).value;
    listing ??= watched(read)
      .then(({ value }) => value)
      .catch((error: unknown) => {
        listing = undefined;
        throw error;
      });
    return listing;
  }

  async function prepare(name: string): Promise<Client> {
    const client = await start();
    if (!(isRemote && grant.readOnly)) return client;
    if (!(await list()).find((tool) => tool.name === name)?.annotations?.readOnlyHint) throw failures.readOnly(name);
    return client;
  }

  return {
    list,
    async call(toolDefinition, input, signal) {
      const { name } = toolDefinition;
      const client = await (signal ? untilAborted(prepare(name), signal, failures.aborted) : prepare(name));
      const { value, notice } = await watched(
        () =>
          bounded(
            `answer ${JSON.stringify(name)}`,
            (options) => client.callTool({ name, arguments: input }, { ...options, toolDefinition }),
            signal,
          ),
        ({ isError, content }) =>
          isError ? content.map((part) => (part.type === "text" ? part.text : "")).join("\n") : undefined,
      );
      const { content, structuredContent, isError } = value;
      return {
        content: notice ? [...content, { type: "text", text: notice }] : content,
        ...(structuredContent === undefined ? {} : { structuredContent }),
        ...(isError === undefined ? {} : { isError }),
      };
    },
    hasEnded: () => failure !== undefined,
    close() {
      fail(failures.aborted());
      return channel.close();
    },
  };
}

/** Stops waiting for work that others may share, and lets it go on. */
function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal, reason: () => Error): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(reason());
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
