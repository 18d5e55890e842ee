import type { CheckReport, InfoReport } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { agentFields } from "../terminal/agents.js";
import { approvalLines } from "../terminal/approval.js";
import { printDiagnostics } from "../terminal/diagnostics.js";
import { findingLine } from "../terminal/findings.js";
import { print, printJson } from "../terminal/output.js";
import { importLines } from "../terminal/packages.js";
import { requirementLines } from "../terminal/requirements.js";
import { signatureLines } from "../terminal/signature.js";
import { statusText } from "../terminal/status.js";
import { type Field, fields } from "../terminal/table.js";
import { green, oneLine, red, type Text } from "../terminal/text.js";

/** Adds `info` and `check`. */
export function addInfoCommands(program: Command): void {
  defineCommand(program, "info <name>", "show one skill in detail", ["info weather", "info himalaya --json"]).action(
    async (name: string, _, command: Command) => {
      const common = commonOptions(command);
      const runtime = await openRuntime(common, { flagged: "none" });
      const report = await runtime.info(name);
      if (common.json) return printJson(report);
      printDiagnostics(report.diagnostics);
      print(...infoLines(report, report.reasons.length > 0 ? (await runtime.check(name)).fixes : []));
    },
  );

  defineCommand(program, "check <name>", "say why a skill cannot be used here, and how to fix that", [
    "check video-frames",
  ]).action(async (name: string, _, command: Command) => {
    const common = commonOptions(command);
    const runtime = await openRuntime(common, { flagged: "none" });
    const report = await runtime.check(name);
    if (!report.eligible) process.exitCode = 1;
    if (common.json) printJson(report);
    else {
      const { concerns = [] } = report.eligible || report.installed === false ? {} : await runtime.inspect(name);
      print(...checkLines(report, concerns.map(findingLine)));
    }
  });
}

function infoLines(report: InfoReport, fixes: readonly string[]): Text[] {
  const { name, emoji, status, tier, installed, install, review, findings, hides } = report;
  return fields([
    ["Name", [emoji ? `${name} ${emoji}` : name]],
    ["Description", [report.description]],
    ["Status", [statusText(status), ...report.reasons, ...fixes.map((fix) => `fix: ${fix}`)]],
    ["Review", review ? approvalLines(review) : []],
    ["Signature", signatureLines(report.signature)],
    ["Tier", [installed ? tier : `not installed; run: skillyard install ${name}`]],
    ["Path", [report.path]],
    ...agentFields(report),
    ["Homepage", [report.homepage]],
    ["Requires", requirementLines(report.requires)],
    ["Install", install.map(({ label, command, problem }) => `${label}: ${problem ?? command}`)],
    ["Imports", importLines(report.imports)],
    ["Needs", missingLines(report.missingSkills)],
    ["Findings", findings.filter(({ flags }) => flags).map(findingLine)],
    ["Hides", hides.map((hidden) => `${hidden.path} (${hidden.tier})`)],
    ["Digest", [report.digest]],
  ]);
}

function missingLines(names: string[] | undefined): string[] {
  return names ? [`${names.join(", ")}: not here. Install from this skill's source, with --skill NAME`] : [];
}

function checkLines(
  { name, eligible, reasons, fixes, installed, signature, imports, missingSkills }: CheckReport,
  findings: string[],
): Text[] {
  const verdict = [oneLine(name), " is ", eligible ? green("eligible") : red("not eligible"), "."];
  const catalog =
    installed === false ? [`It is in the catalog, and not installed yet. Run: skillyard install ${name}`] : [];
  return [
    verdict,
    ...fields([
      ["Reasons", reasons],
      ["Findings", findings],
      ["Fixes", fixes],
      ...(imports ? [["Imports", importLines(imports)] satisfies Field] : []),
      ...(missingSkills ? [["Needs", missingLines(missingSkills)] satisfies Field] : []),
      ...(signature ? [["Signature", signatureLines(signature)] satisfies Field] : []),
    ]),
    ...catalog,
  ];
}
