import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { requireConsent } from "../terminal/confirm.js";
import { findingLine } from "../terminal/findings.js";
import { print, printJson, warn } from "../terminal/output.js";
import { oneLine } from "../terminal/text.js";

/** Adds `allow`. */
export function addAllowCommand(program: Command): void {
  defineCommand(program, "allow <name>", "whitelist a flagged skill, until its content changes", ["allow my-skill"])
    .option("-y, --yes", "do not ask")
    .action(allow);
}

async function allow(name: string, options: { yes?: boolean }, command: Command): Promise<void> {
  const common = commonOptions(command);
  const runtime = await openRuntime(common, { flagged: "none" });
  const record = await runtime.inspect(name);
  const concerns = record.concerns.length > 0 ? record.concerns : record.findings.filter(({ flags }) => flags);
  const label = `"${oneLine(record.name)}"`;
  if (concerns.length === 0) {
    if (common.json) printJson({ name: record.name, allowed: false, status: record.status });
    else print(`${label} is not flagged, so there is nothing to allow.`);
    return;
  }

  warn(`The audit of ${label} (${record.path}) found:`, ...concerns.map((finding) => `  ${findingLine(finding)}`));
  await requireConsent(`Let agents use ${label} as it is now?`, options);
  const { file, overriddenBy } = await runtime.allow(name, record.digest);
  const { status, reasons } = await runtime.inspect(name);
  if (overriddenBy) warn(`The entry in ${overriddenBy} overrides this one. Remove it there.`);
  if (common.json) return printJson({ name: record.name, allowed: true, status, digest: record.digest, file });
  print(`Allowed ${label} in ${file}, until its content changes.`);
  if (reasons.length > 0) warn(oneLine(`It is still ${status}: ${reasons.join("; ")}`));
}
