import { expect, test } from "vitest";
import { ENGINE_RULES } from "../packages/auditor/src/index.js";
import { ATTACK_RULES } from "../packages/auditor/src/rules/attack/index.js";
import { CONCEALMENT_RULES } from "../packages/auditor/src/rules/concealment/index.js";
import { CONTENT_RULES } from "../packages/auditor/src/rules/content/index.js";
import { DANGER_RULES } from "../packages/auditor/src/rules/danger/index.js";

const GROUPS = [
  ["Content", "What no skill's text should mention.", CONTENT_RULES],
  ["Attacks", "Taking secrets out, taking control, and staying.", ATTACK_RULES],
  ["Concealment", "What a skill hides, or does before anyone reads it.", CONCEALMENT_RULES],
  ["Dangerous commands", "What a script changes on a machine or cluster.", DANGER_RULES],
  ["What cannot be checked", "These cannot be switched off.", ENGINE_RULES],
];

const cell = (text) => text.replaceAll("|", "\\|").replace(/\s+/g, " ");
const row = ({ id, severity, flags, description, help }) =>
  `| \`${id}\` | ${severity}${flags === false ? "" : ", flags"} | **${cell(description)}.** ${cell(help)} |`;

test("docs/audit-rules.md says what the rules say", async () => {
  const sections = GROUPS.map(([title, lead, rules]) =>
    [`## ${title}`, "", lead, "", "| Rule | Severity | What it finds |", "|---|---|---|", ...rules.map(row)].join("\n"),
  );
  const intro =
    "A rule that *flags* disables a skill, and the others only inform its review. [The audit](audit.md) explains severities, profiles and config. `npm run docs:rules` generates this page.";
  await expect(`${["# Audit rules", intro, ...sections].join("\n\n")}\n`).toMatchFileSnapshot("../docs/audit-rules.md");
});
