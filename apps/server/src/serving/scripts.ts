import { type Action, type Grant, isRecord, LIMITS } from "@skillyard/core";
import { declaredPermissions } from "@skillyard/core/internal";
import { checkEligibility, createHost } from "@skillyard/eligibility";
import { confinementOf, termsIn } from "@skillyard/review";
import { createSealedSandbox, type RunResult, runScript } from "@skillyard/runner";
import { mayExecute, type Runtime } from "@skillyard/runtime";
import type { User } from "@skillyard/team/api";
import * as z from "zod";
import { appendLog } from "../activity/log.js";
import type { Context } from "../context.js";
import { httpError } from "../http.js";
import { readSettings } from "../people/settings.js";
import type { View } from "./views.js";

/** What to run. Models in strict modes send null for the fields that they do not use. */
export const RunRequest = z.strictObject({
  skill: z.string().min(1),
  script: z.string().nullish(),
  args: z.union([z.string(), z.array(z.string())]).nullish(),
  timeout_seconds: z.number().positive().max(LIMITS.maxRunSeconds).nullish(),
});

/** Who asks, and the skills that they can name. */
export interface Caller {
  user: User;
  view: View;
  runtime: Runtime;
  signal: AbortSignal | undefined;
}

/** Runs scripts on the server. */
export interface Scripts {
  run(request: z.infer<typeof RunRequest>, caller: Caller): Promise<RunResult>;
  /** Stops those that are running, and waits for them. */
  close(): Promise<void>;
}

/** Runs approved scripts in the sealed sandbox, a few at a time, once an admin has switched that on. */
export function createScripts(context: Context): Scripts {
  const running = new Map<AbortController, Promise<unknown>>();
  return {
    async run(request, caller) {
      if (!(await readSettings(context)).runScripts) {
        throw httpError(
          403,
          "scripts-disabled",
          "This server does not run scripts.",
          'Run it on your own machine, with "skillyard sync" and "skillyard run", or ask an admin to switch runScripts on in the settings.',
        );
      }
      const { maxRuns } = context.options;
      if (running.size >= maxRuns) {
        throw httpError(
          429,
          "too-many-runs",
          `The server is running as many scripts as it may: ${maxRuns}.`,
          "Try again when one has ended.",
        );
      }
      const stop = new AbortController();
      const signal = caller.signal ? AbortSignal.any([caller.signal, stop.signal]) : stop.signal;
      const run = runApproved(context, request, { ...caller, signal });
      running.set(stop, run);
      return run.finally(() => running.delete(stop));
    },
    async close() {
      for (const stop of running.keys()) stop.abort();
      await Promise.allSettled(running.values());
    },
  };
}

async function runApproved(
  context: Context,
  request: z.infer<typeof RunRequest>,
  { user, view, runtime, signal }: Caller,
): Promise<RunResult> {
  const { config, store, logger } = context;
  const served = await runtime.serve(request.skill);
  const { record } = served;
  const files = [...served.files, ...served.secretsFiles];
  const { name, digest, path, manifest } = record;
  const shelved = view.tiers.flatMap((tier) => tier.shelved).find(({ skill }) => skill.path === path);
  const approval = shelved?.skill.vouched?.digest === digest ? shelved.skill.vouched : undefined;

  const review = { state: approval ? ("approved" as const) : ("draft" as const) };
  const verdict = mayExecute(
    record,
    { kind: "script", script: request.script ?? "" },
    { review, config, audience: "agent" },
  );
  if (!verdict.allowed) {
    throw httpError(
      403,
      "gate-refused",
      `"${name}" cannot run: ${verdict.reasons.join("; ")}.`,
      "Request a review of it on the server. Someone else with the role skill_reviewer must approve it.",
    );
  }

  const declared = declaredPermissions(manifest.metadata).permissions;
  const { host, confine } = await createSealedSandbox({
    host: createHost(),
    // The server's own sandbox stays, whatever paths the terms give or lift.
    network: allowsNetwork(context) && confinementOf(termsIn(approval ?? {}), declared).network,
    // The state folder is the data folder.
    hidden: [config.stateDir, ...config.files],
  });
  // Against the sandbox, which has no variable or config of the server's: so nobody learns which of them are set.
  const { eligible, reasons } = checkEligibility(manifest, { host });
  if (!eligible) {
    throw httpError(
      409,
      "requirements-unmet",
      `"${name}" cannot run on the server, where it lacks: ${reasons.join("; ")}.`,
      "Run it on your own machine. An admin can install binaries on the server, but scripts there get no variables and no config.",
    );
  }

  async function gate(action: Action): Promise<Grant> {
    const detail = action.kind === "script" ? action.script : undefined;
    // Before it starts, so that nothing runs that could not be logged. Arguments and output may hold secrets.
    await store.write(undefined, (trx) =>
      appendLog(trx, { actor: user.name, action: "run", skill: name, digest, detail }),
    );
    const env = Object.entries(host.env).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]));
    return { env: Object.fromEntries(env), confine };
  }
  const result = await runScript({
    skill: { files, problems: [] },
    script: request.script || undefined,
    args: request.args ?? [],
    timeoutSeconds: request.timeout_seconds ?? undefined,
    cwd: "/",
    host,
    gate,
    signal,
  });
  const { script, exitCode, stopped, durationMs } = result;
  logger.info({ user: user.name, skill: name, digest, script, exitCode, stopped, durationMs }, "A script ran.");
  return result;
}

/** On a laptop the network is on unless it is switched off. From here it reaches the database, so it must be asked for. */
function allowsNetwork({ config: { document, runner } }: Context): boolean {
  return runner.network && isRecord(document.runner) && document.runner.network === true;
}
