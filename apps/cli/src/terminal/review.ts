import type { Opinion, Risk } from "@skillyard/core";
import { describeTerms, type Terms } from "@skillyard/review";
import type { Reviews } from "@skillyard/runtime";
import { shortPath } from "./diagnostics.js";
import { diffLines } from "./diff.js";
import { findingLine, isNotable } from "./findings.js";
import { importLines } from "./packages.js";
import { signatureLines } from "./signature.js";
import { type Field, fields, table } from "./table.js";
import { bold, dim, green, oneLine, plural, red, type Styled, type Text, yellow } from "./text.js";

/** One skill's review. */
export type ReviewReport = Awaited<ReturnType<Reviews["show"]>>;
type ListedReview = Awaited<ReturnType<Reviews["list"]>>[number];

const STATE_COLOURS = { draft: dim, pending: yellow, approved: green, rejected: red };
const RISK_COLOURS = { low: green, medium: yellow, high: red, critical: red };

/** A review, as a person reads it before deciding. */
export function reviewLines(report: ReviewReport): Text[] {
  const { grants, history } = report;
  const granted = fields([
    ["  Scripts", grants.scripts.map(oneLine)],
    ["  Binaries", [oneLine(grants.bins.join(", "))]],
    ["  Tools from", [oneLine(grants.toolFiles.join(", "))]],
    ["  Other code", grants.otherCode.map(oneLine)],
    ["  Installers", grants.installers.map(oneLine)],
    ["  Secrets", [oneLine(grants.secrets.join(", "))]],
  ]);
  return [
    ...fields([
      ["Skill", [oneLine(`${report.name} (${shortPath(report.path)})`)]],
      ["State", [stateOf(report)]],
      ...(report.offered ? [["Last terms", [oneLine(describeTerms(report.offered))]] satisfies Field] : []),
      ["Digest", [report.digest]],
      ...(report.signature ? [["Signature", signatureLines(report.signature)] satisfies Field] : []),
      ["Risk", [riskText(report.risk)]],
    ]),
    ...section("Static findings", findingsLines(report)),
    ...section("AI review", (report.opinions.length > 0 ? report.opinions : [report.ai]).flatMap(opinionLines)),
    ...section("An approval grants", granted.length > 0 ? granted : ["  Nothing: the skill has nothing to execute."]),
    ...section(
      "What it can do",
      report.abilities.map((ability) => `  ${oneLine(ability)}`),
    ),
    ...section(
      "Imports",
      importLines(report.imports).map((line) => `  ${oneLine(line)}`),
    ),
    ...section("Changes since the last approval", changeLines(report)),
    ...section("History", history.map(historyLine)),
    ...section(
      "Warnings",
      report.warnings.map((warning) => ["  ", yellow(oneLine(warning))]),
    ),
  ];
}

/** The steps that are left before the skill can execute. */
export function outlookLines({ steps }: ReviewReport): Text[] {
  return section(
    "Before it can execute",
    steps.map((step) => `  ${oneLine(step)}`),
  );
}

/** The list of reviews. */
export function reviewTable(reviews: readonly ListedReview[]): Text[] {
  const rows = reviews.map((review) => [
    review.name,
    stateOf(review),
    review.risk ? riskText(review.risk) : "",
    review.tier,
    review.changed
      ? "changed since its approval"
      : review.unshown
        ? oneLine(`approve it again for ${review.unshown}`)
        : "",
  ]);
  return table(["NAME", "STATE", "RISK", "TIER", "NOTE"], rows);
}

function section(title: string, lines: Text[]): Text[] {
  return lines.length > 0 ? ["", bold(title), ...lines] : [];
}

function stateOf(review: Terms & Pick<ReviewReport, "state" | "shipped" | "requested">): Styled {
  const note = review.requested
    ? "a new review is requested"
    : review.shipped
      ? "shipped"
      : oneLine(describeTerms(review));
  return STATE_COLOURS[review.state](note ? `${review.state} (${note})` : review.state);
}

function riskText(risk: Risk): Styled {
  return RISK_COLOURS[risk](risk);
}

function findingsLines({ findings }: ReviewReport): Text[] {
  const shown = findings.filter(isNotable);
  const harmless = findings.length - shown.length;
  if (findings.length === 0) return ["  None."];
  return [
    ...shown.map((finding) => ["  ", finding.flags ? red("flags: ") : "", findingLine(finding)]),
    ...(harmless > 0 ? [dim(`  ${plural(harmless, "finding")} of severity info, which --json shows.`)] : []),
  ];
}

function opinionLines(opinion: Opinion & { reviewer?: string }): Text[] {
  if (!opinion.reviewed) return [["  ", yellow("not reviewed by AI: "), oneLine(opinion.reason)]];
  const { model, reviewer = "", risk, summary, findings } = opinion;
  return [
    [`  ${oneLine(model ?? reviewer)}: `, riskText(risk), ` risk. ${oneLine(summary)}`],
    ...findings.map(({ file, line, severity, description }) => {
      const place = [file, line].filter(Boolean).join(":");
      return `    ${oneLine(`${place} [${severity}] ${description}`)}`;
    }),
  ];
}

function changeLines({ changes }: ReviewReport): Text[] {
  if (!changes) return [];
  const { since, files = [], diff } = changes;
  if (diff === undefined) return [`  The copy of ${since} is gone, so there is no diff. Read the whole skill.`];
  return [
    ...files.map(({ change, path, masked }) => [
      `  ${change} ${oneLine(path)}`,
      masked ? yellow(" (what looks like a credential is masked below; read it in the file)") : "",
    ]),
    "",
    ...diffLines(diff),
  ];
}

function historyLine({ at, event, by, risk, terms, reason }: ReviewReport["history"][number]): string {
  const note = risk ? `${risk} risk` : terms && describeTerms(terms);
  return `  ${oneLine(`${at.replace(/\.\d+Z$/, "Z")} ${by}: ${event}${note ? ` (${note})` : ""}${reason ? `: ${reason}` : ""}`)}`;
}
