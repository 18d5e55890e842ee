import { slugOf } from "@skillyard/core";
import type { TestReport, WhyReport } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { approvalLines } from "../terminal/approval.js";
import { printDiagnostics } from "../terminal/diagnostics.js";
import { findingLine, isNotable } from "../terminal/findings.js";
import { print, printJson } from "../terminal/output.js";
import { requirementLines } from "../terminal/requirements.js";
import { signatureLines } from "../terminal/signature.js";
import { statusText } from "../terminal/status.js";
import { cut, fields } from "../terminal/table.js";
import { bold, dim, green, oneLine, red, type Text, yellow } from "../terminal/text.js";

const QUERY_WIDTH = 100;

/** Adds `test` and `why`. */
export function addDiagnoseCommands(program: Command): void {
  defineCommand(program, "test [name...]", "run the requests in skills' evals/ against all that is installed", [
    "test",
    "test release-notes",
    "test ./draft",
  ]).action(async (targets: string[], _, command: Command) => {
    const common = commonOptions(command);
    const report = await (await openRuntime(common)).test(targets);
    if (!report.ok) process.exitCode = 1;
    if (common.json) return printJson(report);
    printDiagnostics(report.diagnostics);
    const cases = report.skills.flatMap((skill) => skill.cases);
    const failed = cases.filter(({ ok }) => !ok).length;
    print(
      ...report.skills.flatMap(testLines),
      ...report.everyday.flatMap(everydayLines),
      ...(cases.length > 0 ? [`${cases.length - failed} of ${cases.length} requests went as they should.`] : []),
    );
  });

  defineCommand(
    program,
    "why <name> [message...]",
    "tell all that decides whether a skill is used, each with its fix",
    ["why weather", 'why weather "will it rain tomorrow"'],
  ).action(async (name: string, words: string[], _, command: Command) => {
    const common = commonOptions(command);
    const report = await (await openRuntime(common, { flagged: "none" })).why(name, words.join(" "));
    if (common.json) printJson(report);
    else print(...whyLines(report));
  });
}

function testLines({ name, cases }: TestReport["skills"][number]): Text[] {
  const lines = cases.flatMap(({ query, shouldTrigger, ok, score, confidence, stolenBy, fix }): Text[] => {
    const request = `${shouldTrigger ? "should trigger" : "should not trigger"}: "${cut(oneLine(query), QUERY_WIDTH)}"`;
    if (ok) return [["  ", green("ok    "), request, dim(confidence ? ` (${confidence})` : "")]];
    const outcome = stolenBy ? `stolen by ${oneLine(stolenBy)}` : shouldTrigger ? "no skill answers" : "it triggers";
    return [
      ["  ", red("fail  "), `${request}: ${outcome} (its score is ${score.toFixed(2)})`],
      dim(`        fix: ${oneLine(fix ?? "")}`),
    ];
  });
  return [bold(oneLine(name)), ...lines, ""];
}

function everydayLines({ name, prompts, fix }: TestReport["everyday"][number]): Text[] {
  const lines = prompts.map(
    ({ query, confidence, why }): Text => [
      "  ",
      yellow("warn  "),
      `"${cut(oneLine(query), QUERY_WIDTH)}" (${confidence}): ${oneLine(why)}`,
    ],
  );
  return [[bold(oneLine(name)), " fires on everyday prompts"], ...lines, dim(`        fix: ${fix}`), ""];
}

const fixLine = (fix: string | undefined): string | undefined => fix && `fix: ${fix}`;

function whyLines(report: WhyReport): Text[] {
  const { name, path, tier, installed, hiddenBy, review, standing } = report;
  return fields([
    ["Name", [name]],
    [
      "Found",
      [`${path} (${tier})`, installed ? undefined : `fix: It is not installed. Run: skillyard install ${slugOf(name)}`],
    ],
    ["Hidden by", hiddenBy ? [`${hiddenBy.path} (${hiddenBy.tier})`, "fix: Give one of them another name."] : []],
    ["Hides", report.hides.map((place) => `${place.path} (${place.tier})`)],
    [
      "Repairs",
      report.diagnostics.flatMap(({ line, message, fix }) => [
        `${line ? `line ${line}: ` : ""}${message}`,
        fixLine(fix),
      ]),
    ],
    ["Requires", requirementLines(report.requires)],
    ["Signature", signatureLines(report.signature)],
    ["Findings", report.findings.filter(isNotable).map(findingLine)],
    ["Status", [statusText(report.status), ...report.reasons, ...report.fixes.map(fixLine)]],
    [
      "Agents",
      report.modelInvocable
        ? []
        : ["The hook, the prompt and MCP leave it out.", "fix: Remove disable-model-invocation from its frontmatter."],
    ],
    ["Review", approvalLines(review)],
    ["Request", standing ? standingLines(standing) : []],
  ]);
}

function standingLines({
  confidence,
  rank,
  score,
  minScore,
  why,
  beatenBy,
  fix,
}: NonNullable<WhyReport["standing"]>): (string | undefined)[] {
  const place =
    rank === undefined
      ? "none of its words match"
      : `rank ${rank}, score ${score.toFixed(2)} (the threshold is ${minScore})`;
  const winner = beatenBy && `first is ${beatenBy.name}, score ${beatenBy.score.toFixed(2)}: ${beatenBy.why}`;
  return [`${confidence ? `matches (${confidence})` : "does not match"}: ${place}`, why, winner, fixLine(fix)];
}
