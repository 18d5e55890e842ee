import type { Command } from "commander";
import { addAllowCommand } from "./commands/allow.js";
import { addAuditCommand } from "./commands/audit.js";
import { addAuthCommand } from "./commands/auth.js";
import { addAuthoringCommands } from "./commands/authoring.js";
import { addCompletionCommand } from "./commands/completion.js";
import { addConnectCommand } from "./commands/connect.js";
import { addDepsCommand } from "./commands/deps.js";
import { addDiagnoseCommands } from "./commands/diagnose.js";
import { addDisableCommands } from "./commands/disable.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addHookCommand } from "./commands/hook.js";
import { addInfoCommands } from "./commands/info.js";
import { addInstallCommands } from "./commands/install.js";
import { addListCommands } from "./commands/list.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addPromptCommand } from "./commands/prompt.js";
import { addPublishersCommand } from "./commands/publishers.js";
import { addResolveCommand } from "./commands/resolve.js";
import { addReviewCommand } from "./commands/review.js";
import { addRunCommands } from "./commands/run.js";
import { addSchemaCommand } from "./commands/schema.js";
import { addSearchCommands } from "./commands/search.js";
import { addSignCommand } from "./commands/sign.js";
import { addStatsCommand } from "./commands/stats.js";
import { addTeamCommands } from "./commands/team.js";
import { addToolCommand } from "./commands/tool.js";
import { addTrustCommand } from "./commands/trust.js";
import { addUpkeepCommands } from "./commands/upkeep.js";
import { updateAgents } from "./connections.js";

/** The commands after which another skill may be flagged, allowed or disabled. */
const CHANGING = new Set([
  "allow",
  "disable",
  "enable",
  "install",
  "logout",
  "patch",
  "publishers",
  "restore",
  "sync",
  "tool",
  "trust",
  "uninstall",
  "update",
]);

/** Adds every command, in the order of the help. */
export function addAllCommands(program: Command): void {
  program.commandsGroup("Find skills:");
  addResolveCommand(program);
  addListCommands(program);
  addInfoCommands(program);
  addSearchCommands(program);
  addToolCommand(program);
  addPromptCommand(program);
  program.commandsGroup("Connect agents:");
  addConnectCommand(program);
  addDoctorCommand(program);
  addDisableCommands(program);
  addStatsCommand(program);
  addHookCommand(program);
  addMcpCommand(program);
  program.commandsGroup("Use skills:");
  addRunCommands(program);
  addAuthCommand(program);
  program.commandsGroup("Install skills:");
  addInstallCommands(program);
  addUpkeepCommands(program);
  addDepsCommand(program);
  program.commandsGroup("Decide what to trust:");
  addAuditCommand(program);
  addAllowCommand(program);
  addTrustCommand(program);
  addPublishersCommand(program);
  addReviewCommand(program);
  program.commandsGroup("Work with a team:");
  addTeamCommands(program);
  program.commandsGroup("Write skills:");
  addAuthoringCommands(program);
  addDiagnoseCommands(program);
  addSignCommand(program);
  program.commandsGroup("Set up your shell and editor:");
  addCompletionCommand(program);
  addSchemaCommand(program);
  program.commandsGroup("Help:").helpCommand(true);
  program.hook("postAction", async (_, action) => {
    const command = action.parent === program ? action : action.parent;
    if (CHANGING.has(command?.name() ?? "") && !action.opts().dryRun) await updateAgents();
  });
}
