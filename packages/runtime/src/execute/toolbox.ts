import {
  type Diagnostic,
  didYouMean,
  type LoginOptions,
  type LoginReport,
  SkillyardError,
  type Tool,
} from "@skillyard/core";
import { commandFor } from "../judge/fixes.js";
import { mayServe, refusal } from "../judge/gate.js";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { type Clearance, clearanceFor } from "./clearance.js";
import { type Held, hold } from "./held.js";
import { logRun } from "./run-log.js";

/** The result of `tools`. */
export interface ToolsReport {
  format: string;
  tools: Omit<Tool, "call">[];
  /** Such as why a Go skill fell back to its `SKILL.md`. */
  diagnostics: readonly Diagnostic[];
}

/** The skills whose tools are in use. A server stays up between calls, for as long as its clearance is the same. */
export interface Toolbox {
  tools(name: string): Promise<ToolsReport>;
  call(name: string, tool: string, input: unknown, options: { signal?: AbortSignal | undefined }): Promise<unknown>;
  login(name: string, options: LoginOptions): Promise<LoginReport>;
  close(): Promise<void>;
}

interface Entry {
  name: string;
  key: string;
  loading: Promise<Held>;
}

/** Makes an empty toolbox. */
export function createToolbox(session: Session): Toolbox {
  const held = new Map<string, Entry>();
  const releasing = new Set<Promise<void>>();

  /** Stops what an entry started. One that failed to load has told its own caller so, and holds nothing. */
  async function drop(identity: string, entry: Entry): Promise<void> {
    if (held.get(identity) !== entry) return;
    held.delete(identity);
    const release = entry.loading.catch(() => undefined).then((loaded) => loaded?.release());
    releasing.add(release);
    await release.finally(() => releasing.delete(release));
  }

  // A server whose skill is gone, rejected or no longer eligible may never be asked for again.
  session.onChange(() =>
    Promise.allSettled(
      [...held].map(async ([identity, entry]) => {
        const now = await clearanceFor(await session.current(), entry.name, session.cwd).catch(() => undefined);
        if (now?.key !== entry.key || now.skill.identity !== identity) await drop(identity, entry);
      }),
    ),
  );

  async function open(name: string): Promise<Held & { snapshot: Snapshot; clearance: Clearance }> {
    const snapshot = await session.current();
    const clearance = await clearanceFor(snapshot, name, session.cwd);
    const { record, key } = clearance;
    const { identity } = clearance.skill;
    const earlier = held.get(identity);
    if (earlier && (earlier.key !== key || (await earlier.loading).isAltered())) {
      await drop(identity, earlier);
      // Stopping a server takes time, in which the review may have changed.
      return open(name);
    }
    // Tool names and descriptions are the skill's text.
    if (record.flagged) throw refusal(record, "be used", mayServe(record));

    const entry = held.get(identity) ?? { name, key, loading: hold(session, snapshot, clearance) };
    if (entry.key !== key) return open(name);
    held.set(identity, entry);
    const loaded = await entry.loading.catch(async (error: unknown) => {
      await drop(identity, entry);
      throw error;
    });
    loaded.latest.clearance = clearance;
    return { ...loaded, snapshot, clearance };
  }

  return {
    async tools(name) {
      const { skill, diagnostics, rethrow } = await open(name);
      try {
        const tools = (await skill.tools()).map(({ name, description, inputSchema }) => ({
          name,
          description,
          inputSchema,
        }));
        return { format: skill.format, tools, diagnostics };
      } catch (error) {
        return rethrow(error);
      }
    },
    async call(name, toolName, input, { signal }) {
      const { skill, diagnostics, rethrow, snapshot, clearance } = await open(name);
      if (skill.format === "native") clearance.demand({ kind: "native" });
      // A command can write into `{baseDir}`, so no two calls share a copy.
      const own = skill.format === "markdown" ? await hold(session, snapshot, clearance, []) : undefined;
      try {
        const tools = await (own?.skill ?? skill).tools();
        const tool = tools.find((each) => each.name === toolName);
        if (!tool) throw noSuchTool(diagnostics, tools, toolName, clearance);
        return await logged(snapshot, clearance, toolName, () => tool.call(input, { signal }));
      } catch (error) {
        return (own?.rethrow ?? rethrow)(error);
      } finally {
        await own?.release();
      }
    },
    async login(name, options) {
      const { skill, rethrow, snapshot, clearance } = await open(name);
      if (skill.login) return skill.login(options).catch(rethrow);
      const cause = skill.diagnostics.find(({ severity }) => severity !== "info");
      const message = `"${clearance.record.name}" has no MCP server to log in to.${cause ? ` ${cause.message}` : ""}`;
      throw new SkillyardError("no-login", message, {
        fix:
          cause?.fix ?? `To see the keys that it needs, run: ${commandFor("info", clearance.skill, snapshot.config)}`,
      });
    },
    async close() {
      await Promise.all([...releasing, ...[...held].map(([identity, entry]) => drop(identity, entry))]);
    },
  };
}

async function logged(
  snapshot: Snapshot,
  { record }: Clearance,
  tool: string,
  call: () => Promise<unknown>,
): Promise<unknown> {
  const started = performance.now();
  const log = (outcome: object): Promise<void> =>
    logRun(snapshot, record, { tool, ...outcome, durationMs: Math.round(performance.now() - started) });
  const result = await call().catch(async (error: unknown) => {
    await log({ error: error instanceof SkillyardError ? error.code : "failed" });
    throw error;
  });
  await log({});
  return result;
}

function noSuchTool(
  diagnostics: readonly Diagnostic[],
  tools: readonly Tool[],
  name: string,
  { record }: Clearance,
): SkillyardError {
  // The tool may well exist, in a format that could not be loaded.
  const cause = diagnostics.find(({ code }) => code === "gate-refused");
  if (cause) return new SkillyardError(cause.code, cause.message, { fix: cause.fix });
  const names = tools.map((tool) => tool.name);
  const warnings = diagnostics.filter(({ severity }) => severity !== "info");
  const message = [`"${record.name}" has no tool named "${name}".`, ...warnings.map((each) => each.message)].join(" ");
  if (names.length > 0) {
    const fix = didYouMean(name, names) ?? `Its tools are: ${names.slice(0, 30).join(", ")}.`;
    return new SkillyardError("tool-not-found", message, { fix });
  }
  const { file, line, fix = "It has no tools." } = warnings[0] ?? {};
  return new SkillyardError("tool-not-found", message, { file, line, fix });
}
