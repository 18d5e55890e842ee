import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type CommandStep, quoteCommand, SkillyardError } from "@skillyard/core";
import { maskAddresses } from "@skillyard/core/internal";
import { type ExecuteOptions, execute } from "@skillyard/exec";
import { DEFAULT_TIMEOUT_MS, type RunContext } from "./run-context.js";

const TAIL_CHARACTERS = 2000;

type Surroundings = Pick<ExecuteOptions, "cwd" | "env" | "verbatim">;

/** Whether a step is one that only root can take, and we are not root. Skillyard never raises its own rights. */
export function needsRoot(step: CommandStep): boolean {
  return isApt(step) && process.getuid?.() !== 0;
}

/** Runs a command of a plan, and throws unless it succeeds. */
export async function runCommand(step: CommandStep, context: RunContext): Promise<void> {
  const host = context.freshHost();
  // Elsewhere than in the home folder, a project's or the skill's own .yarnrc or .npmrc could change what runs.
  const cwd = step.args.some((arg) => /^\.(?:$|[/\\])/.test(arg)) ? await copySkill(context) : host.home;
  const env = { ...host.env, ...step.env };
  if (!isApt(step)) return run(step, { cwd, env }, context);
  // Nobody can answer apt's questions, and the consent was to install, never to remove.
  const args = [...step.args, "-y", "--no-remove"];
  return run({ ...step, args }, { cwd, env: { ...env, DEBIAN_FRONTEND: "noninteractive" } }, context);
}

/** Runs a post-install script in the system's shell, with `folders` at the end of PATH. */
export async function runScript(script: string, folders: readonly string[], context: RunContext): Promise<void> {
  const { os, env } = context.freshHost();
  const isWindows = os === "windows";
  // As Node's own `shell` option does it: cmd.exe drops the outer quotes, and does not read escaped ones.
  const step = isWindows
    ? { command: "cmd", args: ["/d", "/s", "/c", `"${script}"`] }
    : { command: "/bin/sh", args: ["-c", script] };
  const key = Object.keys(env).find((name) => isWindows && name.toUpperCase() === "PATH") ?? "PATH";
  const path = [env[key], ...folders].filter(Boolean).join(isWindows ? ";" : ":");
  return run(step, { cwd: await copySkill(context), env: { ...env, [key]: path }, verbatim: isWindows }, context);
}

function isApt({ command, args }: CommandStep): boolean {
  return (command === "apt" || command === "apt-get") && args[0] === "install";
}

async function run(step: CommandStep, surroundings: Surroundings, context: RunContext): Promise<void> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal, onOutput } = context;
  const command = context.freshHost().which(step.command);
  if (!command) {
    throw new SkillyardError("spawn-failed", `${step.command} is not on PATH.`, { fix: `Install ${step.command}.` });
  }
  const result = await execute({ command, args: step.args, ...surroundings, timeoutMs, signal, onOutput });
  if (result.stopped === "aborted") throw new SkillyardError("aborted", `${step.command} was interrupted.`);
  if (result.exitCode === 0 && !result.stopped) return;

  const endings = {
    timeout: `was stopped at its time limit of ${timeoutMs / 1000} s`,
    "output-limit": "was stopped at its output limit",
  };
  const ending = result.stopped ? endings[result.stopped] : `exited with code ${result.exitCode}`;
  const tail = maskAddresses(result.stderr.trim() || result.stdout.trim()).slice(-TAIL_CHARACTERS);
  throw new SkillyardError("install-failed", `${step.command} ${ending}.${tail && `\n${tail}`}`, {
    fix: fixFor(step, tail),
  });
}

function fixFor(step: CommandStep, output: string): string {
  if (isApt(step) && output.includes("Unable to locate package")) return 'Run "apt update" as root, and try again.';
  if (output.includes("externally-managed-environment")) return "Activate a virtual environment, or use pipx or uv.";
  if (step.command === "yarn" && /Usage Error/.test(output)) {
    return `Yarn 2 and later install nothing globally. Run: ${quoteCommand(["npm", "install", "-g", ...step.args.slice(2)])}`;
  }
  const noBuild = step.args.find((arg) => arg === "--no-build" || arg === "--only-binary=:all:");
  if (noBuild && /No matching distribution|no usable wheels|building from source is disabled/i.test(output)) {
    return `Check the name. A package without a wheel runs its own code to build: if you trust it, run the command yourself without ${noBuild}.`;
  }
  if (/EACCES|permission denied/i.test(output)) return `Set ${step.command} to install into a folder that you own.`;
  return "Run the command yourself, in a terminal.";
}

/** The copy is kept, because a script may link to it. */
async function copySkill({ toolsDir, files = [] }: RunContext): Promise<string> {
  const folder = join(toolsDir, ".skill");
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const file of files) {
    const path = join(folder, file.path);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, file.bytes, { mode: file.executable ? 0o755 : 0o644 });
  }
  return folder;
}
