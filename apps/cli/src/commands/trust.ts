import { describeTrust, loadConfig, revokeTrust, trustWorkspace } from "@skillyard/config";
import { SkillyardError } from "@skillyard/core";
import { maskAddresses } from "@skillyard/core/internal";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { requireConsent } from "../terminal/confirm.js";
import { print, printJson, warn } from "../terminal/output.js";
import { oneLine } from "../terminal/text.js";

/** Adds `trust`. */
export function addTrustCommand(program: Command): void {
  defineCommand(program, "trust", "let this workspace's config load plugins, name outside paths and whitelist skills", [
    "trust",
    "trust --revoke",
  ])
    .option("-y, --yes", "do not ask")
    .option("--revoke", "stop trusting this workspace")
    .action(trust);
}

/** Works from the config alone, so that nothing of the workspace is loaded before the answer. */
async function trust(options: { yes?: boolean; revoke?: boolean }, command: Command): Promise<void> {
  const { json, config: configFile } = commonOptions(command);
  if (configFile !== undefined) {
    throw new SkillyardError("usage", "A file given with --config is trusted as it is.", {
      fix: "To trust a workspace, run skillyard trust inside it, without --config.",
    });
  }
  const config = await loadConfig();
  const workspace = config.workspace.dir;
  if (options.revoke) {
    const revoked = await revokeTrust(config);
    if (json) printJson({ workspace, trusted: false });
    else print(revoked ? `${workspace} is no longer trusted.` : `${workspace} was not trusted.`);
    return;
  }

  const { settings, pluginFiles, fingerprint } = await describeTrust(config);
  warn(
    `Trusting ${workspace} lets its links lead anywhere, and your whitelist entries cover its skills.`,
    ...(settings.length > 0 ? ["These settings take effect:"] : []),
    ...settings.map(({ key, value }) => `  ${oneLine(key)} = ${maskAddresses(JSON.stringify(value))}`),
    ...(pluginFiles.length > 0 ? ["This code will run with your rights:"] : []),
    ...pluginFiles.map((file) => `  ${oneLine(file)}`),
  );
  await requireConsent("Trust this workspace?", options);
  await trustWorkspace(config, fingerprint);
  if (json) printJson({ workspace, trusted: true });
  else print(`${workspace} is trusted, until those settings or plugin files change.`);
}
