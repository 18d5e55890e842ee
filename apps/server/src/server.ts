import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { catalogFolder } from "@skillyard/preset";
import { type Logger, pino } from "pino";
import { createApp } from "./app.js";
import { type ConfigurationOptions, configure } from "./configuration.js";
import type { Context } from "./context.js";
import { openStore, type StoreOptions } from "./db/store.js";
import { DEFAULTS } from "./defaults.js";
import { securityHeaders } from "./edge/security-headers.js";
import { createWorker } from "./jobs/worker.js";
import { listen } from "./listen.js";
import { dropOutdatedReports } from "./skills/audits/reports.js";
import { analyse, unanalysed } from "./skills/review/analysis.js";
import { scrubIfRequested } from "./skills/storage/erasure.js";
import { createScratch } from "./skills/uploads/scratch.js";
import { startCourier } from "./webhook/courier.js";

/** How to start a server. All but the data folder has a default. */
export interface ServerOptions extends StoreOptions, ConfigurationOptions, Partial<Context["options"]> {
  port?: number;
  logger?: Logger;
  coreDir?: string;
  /** The built pages. */
  webDir?: string;
  /** How long `close` waits for requests and analyses that are under way. */
  graceMs?: number;
}

/** A server that is answering. */
export interface Server {
  readonly url: string;
  /** The one-time link that makes the first admin, while there is none. */
  readonly setupUrl?: string | undefined;
  readonly context: Context;
  close(): Promise<void>;
}

/** Opens the database, resumes what was pending, and listens. If a step fails, those before it are undone. */
export async function startServer(given: ServerOptions): Promise<Server> {
  const { port, graceMs, host, publicUrl, trustProxy, rateLimit, loginRateLimit, maxRuns } = { ...DEFAULTS, ...given };
  const { logger = pino({ enabled: false }), coreDir = join(catalogFolder(), "core") } = given;
  const { config, plugins, rules } = await configure(given);
  for (const { message, file, line, fix } of config.diagnostics) logger.warn({ file, line, fix }, message);

  const opened: { close(): void | Promise<void> }[] = [];
  function keep<Part extends (typeof opened)[number]>(part: Part): Part {
    opened.unshift(part);
    return part;
  }
  async function closeAll(): Promise<void> {
    for (const part of opened.splice(0)) await part.close();
  }

  try {
    const store = keep(await openStore(given, logger));
    const scratch = keep(createScratch(logger));
    await dropOutdatedReports({ store, rules });
    await scrubIfRequested({ store, logger });
    const jobs = keep(
      await createWorker(
        { store, logger },
        { run: (job) => analyse(context, job), outstanding: () => unanalysed(context) },
      ),
    );
    const { passwordLogin = DEFAULTS.passwordLogin, signOn } = given;
    const options = { passwordLogin, signOn, host, publicUrl, trustProxy, rateLimit, loginRateLimit, maxRuns };
    const context: Context = { store, jobs, scratch, logger, config, plugins, rules, coreDir, options };
    const app = keep(createApp(context, given.webDir ?? fileURLToPath(new URL("web", import.meta.url))));

    const headers = securityHeaders(publicUrl);
    const answer = getRequestListener(app.router.fetch);
    // Set on Node's response, they cover every answer and cost less than Hono's middleware.
    const http = keep(await listen(host, port, (request, response) => answer(request, response.setHeaders(headers))));
    const token = await app.setupToken();
    await jobs.start();
    const courier = keep(startCourier(context));

    let closing: Promise<void> | undefined;
    async function close(): Promise<void> {
      const drained = Promise.all([http.drain(), jobs.drain(), courier.drain()]);
      await Promise.race([drained, setTimeout(graceMs, undefined, { ref: false })]);
      await closeAll();
    }
    return {
      url: http.url,
      setupUrl: token && new URL(`/setup#${token}`, publicUrl ?? http.url).href,
      context,
      close: () => (closing ??= close()),
    };
  } catch (error) {
    await closeAll();
    throw error;
  }
}
