import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { Gauge, Histogram, Registry } from "prom-client";
import type { Context, Env } from "../context.js";
import { unanalysed } from "../skills/review/analysis.js";

/** The metrics, and the middleware that counts and logs each request. */
export function createMonitoring(context: Context): { observe: MiddlewareHandler<Env>; registry: Registry } {
  const registry = new Registry();
  const registers = [registry];
  const durations = new Histogram({
    name: "skillyard_http_request_duration_seconds",
    help: "How long requests took.",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers,
  });

  function gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(await read());
      },
    });
  }
  gauge(
    "skillyard_pending_analyses",
    "Reviews that wait for analysis.",
    async () => (await unanalysed(context)).length,
  );
  // prom-client's default metrics start monitors that cannot be stopped when the server closes.
  gauge("process_resident_memory_bytes", "Resident memory.", () => process.memoryUsage.rss());
  gauge("process_start_time_seconds", "When the process started.", () => performance.timeOrigin / 1000);
  gauge("process_cpu_seconds_total", "Processor time used.", () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  });

  const observe: MiddlewareHandler<Env> = async (c, next) => {
    const start = performance.now();
    await next();
    const ms = performance.now() - start;
    const { method, path } = c.req;
    const { status } = c.res;
    // Patterns, since paths would make a series for each skill.
    const route = matchedRoutes(c).find((matched) => !matched.path.endsWith("*"))?.path ?? "other";
    durations.observe({ method, route, status }, ms / 1000);
    // Headers, queries and bodies may hold secrets, and are left out.
    const line = { method, path, status, ms: Math.round(ms * 10) / 10, user: c.get("user")?.name };
    context.logger[route === "/healthz" ? "debug" : "info"](line, "request");
  };
  return { observe, registry };
}
