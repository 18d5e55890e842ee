import type { AuditedSkill, AuditReport } from "@skillyard/runtime";
import { type Command, Option } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { printDiagnostics, shortPath } from "../terminal/diagnostics.js";
import { findingLines, isNotable } from "../terminal/findings.js";
import { printJson, printLines } from "../terminal/output.js";
import { startProgress } from "../terminal/progress.js";
import { signatureLine } from "../terminal/signature.js";
import { bold, dim, oneLine, plural, red, type Text } from "../terminal/text.js";

interface Flags {
  profile?: string;
  format: "text" | "json" | "sarif";
  failOn?: string;
  changedSince?: string;
  files?: boolean;
  verbose?: boolean;
}

/** Adds `audit`. */
export function addAuditCommand(program: Command): void {
  defineCommand(
    program,
    "audit [path...]",
    "show what the audit finds in skills (default: all that Skillyard or an agent would load)",
    [
      "audit ./downloaded-skill",
      "audit skills --profile strict --fail-on high",
      "audit --changed-since origin/main",
      "audit skills --format sarif > skills.sarif",
    ],
  )
    .option("--profile <profile>", "balanced or strict (default: the config's)")
    .addOption(new Option("--format <format>", "how to print").choices(["text", "json", "sarif"]).default("text"))
    .option("--fail-on <level>", "exit 1 on: flagged (default), never, or a severity from info to critical and above")
    .option("--changed-since <ref>", "only the skills that git says have changed since this branch or commit")
    .option("--files", "the paths are changed files: audit the skills that hold them")
    .option("--verbose", "show the harmless findings too")
    .action(async (paths: string[], { verbose = false, ...flags }: Flags, command: Command) => {
      const common = commonOptions(command);
      const format = common.json && flags.format === "text" ? "json" : flags.format;
      const runtime = await openRuntime(common);
      const progress = startProgress();
      const onProgress = (done: number, total: number): void => progress.update(`Audited ${done} of ${total} skills`);
      const report = await runtime
        .audit({ ...flags, paths, excerpts: format === "text", onProgress })
        .finally(progress.stop);

      printDiagnostics(report.diagnostics);
      if (!report.ok) process.exitCode = 1;
      if (format === "json") return printJson({ skills: report.skills, profile: report.profile });
      if (format === "text")
        return printLines([...report.skills.flatMap((skill) => skillLines(skill, verbose)), summary(report, verbose)]);
      const { toSarif } = await import("@skillyard/auditor");
      printJson(toSarif({ ...report, root: process.cwd(), version: program.version() ?? "" }));
    });
}

function isQuiet(finding: AuditedSkill["findings"][number]): boolean {
  return !isNotable(finding) && finding.accepted === undefined;
}

function skillLines({ name, path, flagged, signature, findings }: AuditedSkill, verbose: boolean): Text[] {
  const shown = findings.filter((finding) => verbose || !isQuiet(finding));
  if (shown.length === 0 && signature?.state !== "invalid") return [];
  return [
    [bold(oneLine(name)), flagged ? red("  flagged") : "", dim(`  ${oneLine(shortPath(path))}`)],
    ...(signature ? [["  ", signatureLine(signature)]] : []),
    ...shown.flatMap(findingLines),
    "",
  ];
}

function summary({ skills, profile }: AuditReport, verbose: boolean): string {
  const flagged = skills.filter((skill) => skill.flagged).length;
  const quiet = verbose ? 0 : skills.flatMap(({ findings }) => findings).filter(isQuiet).length;
  const more = quiet > 0 ? ` --verbose shows ${plural(quiet, "harmless finding")}.` : "";
  return `${plural(skills.length, "skill")} audited (${profile}): ${flagged} flagged.${more}`;
}
