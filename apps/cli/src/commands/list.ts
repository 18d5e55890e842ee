import { AGENTS, hasFolderOf } from "@skillyard/core/internal";
import type { ListedSkill, ListReport } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { agentFields } from "../terminal/agents.js";
import { printDiagnostics, shortPath } from "../terminal/diagnostics.js";
import { print, printJson, printLines, withWarningsTogether } from "../terminal/output.js";
import { requirementLines } from "../terminal/requirements.js";
import { signatureLabel, signatureLines } from "../terminal/signature.js";
import { statusText } from "../terminal/status.js";
import { fields, table } from "../terminal/table.js";
import { plural, type Text } from "../terminal/text.js";

const WARNINGS_SHOWN = 5;
const FEW_AGENTS = 2;

/** Adds `list` and `status`. */
export function addListCommands(program: Command): void {
  defineCommand(program, "list", "list the skills and their statuses", [
    "list",
    "list --filter ineligible",
    "list --skills-dir ./skills --json",
  ])
    .alias("skills")
    .option("--filter <filter>", "all, eligible, ineligible, flagged or whitelisted", "all")
    .option("--verbose", "add paths, requirements and every diagnostic")
    .action(async ({ filter, verbose }: { filter: string; verbose?: boolean }, command: Command) => {
      const common = commonOptions(command);
      const runtime = await openRuntime(common, { audits: "all" });
      const report = await withWarningsTogether(() => runtime.list({ filter, verbose }));
      if (common.json) return printJson(report);
      printDiagnostics(report.diagnostics, { verbose, most: WARNINGS_SHOWN });
      const { home, agentVariables: env } = await runtime.config();
      const present = AGENTS.flatMap((agent) => (hasFolderOf(agent, { home, env }) ? agent.id : []));
      printLines([...(verbose ? report.skills.flatMap(details) : rows(report, present)), summaryLine(report)]);
    });

  defineCommand(program, "status", "count the skills, and name the flagged and hidden ones", ["status"]).action(
    async (_, command: Command) => {
      const common = commonOptions(command);
      const { diagnostics, ...report } = await (await openRuntime(common, { audits: "all" })).status();
      printDiagnostics(diagnostics);
      if (common.json) printJson(report);
      else print(report.text);
    },
  );
}

function rows({ skills }: ListReport, present: readonly string[]): Text[] {
  if (skills.length === 0) return [];
  const isAnySigned = skills.some(({ signature }) => signature);
  // A shared folder is read by many agents that the user does not have.
  const agentsOf = ({ agents = [], use = {} }: ListedSkill): string =>
    agents
      .filter((id) => agents.length <= FEW_AGENTS || present.includes(id))
      .map((id) => (use[id] ? `${id} (${use[id]})` : id))
      .join(", ");
  const isAnyLoaded = skills.some((skill) => skill.agents && agentsOf(skill) !== "");
  const cells = skills.map((skill) => [
    skill.name,
    statusText(skill.status),
    skill.tier,
    ...(isAnyLoaded ? [agentsOf(skill)] : []),
    ...(isAnySigned ? [skill.signature ? signatureLabel(skill.signature) : ""] : []),
    skill.reasons?.join("; ") ?? skill.description ?? "",
  ]);
  return [
    ...table(
      [
        "NAME",
        "STATUS",
        "TIER",
        ...(isAnyLoaded ? ["LOADED BY"] : []),
        ...(isAnySigned ? ["SIGNATURE"] : []),
        "DESCRIPTION, OR WHY NOT",
      ],
      cells,
    ),
    "",
  ];
}

function details(skill: ListedSkill): Text[] {
  const { name, status, tier, signature, description, path = "", requires = {}, reasons = [] } = skill;
  const lines = fields([
    ["Name", [name]],
    ["Status", [statusText(status), ...reasons]],
    ["Signature", signatureLines(signature)],
    ["Description", [description]],
    ["Path", [`${shortPath(path)} (${tier})`]],
    ...agentFields(skill),
    ["Requires", requirementLines(requires)],
  ]);
  return [...lines, ""];
}

function summaryLine({ summary: { total, ...counts }, filter, count, diagnostics }: ListReport): string {
  const hidden = diagnostics.filter(({ code }) => code === "hidden-skill").length;
  const parts = Object.entries(counts).flatMap(([status, number]) => (number > 0 ? `${number} ${status}` : []));
  const shown = filter === "all" ? "" : `${count} shown of `;
  return `${shown}${plural(total, "skill")}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}${hidden > 0 ? `; ${hidden} more hidden by a namesake` : ""}`;
}
