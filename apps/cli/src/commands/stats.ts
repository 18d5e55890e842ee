import { type StatsReport, stats } from "@skillyard/agents";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { print, printJson } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { oneLine, plural, type Text } from "../terminal/text.js";

/** Adds `stats`. */
export function addStatsCommand(program: Command): void {
  defineCommand(program, "stats", "show how often each skill is used, and what its listing costs", [
    "stats",
    "stats --json",
  ]).action(async (_, command: Command) => {
    const common = commonOptions(command);
    const report = await stats(await openRuntime(common, { flagged: "none", audits: "all" }));
    if (common.json) printJson(report);
    else print(...lines(report));
  });
}

function lines({ enabled, since, skills, unused, disable }: StatsReport): Text[] {
  const agents = [...new Set(skills.flatMap(({ listing }) => Object.keys(listing)))];
  const day = (time: string | null): string => time?.slice(0, 10) ?? "never";
  const rows = skills.map(({ name, offered, loaded, refused, lastUsed, listing }) => [
    name,
    ...[offered, loaded, refused].map(String),
    day(lastUsed),
    ...agents.map((agent) => String(listing[agent] ?? "")),
  ]);
  const cost = (agent: string): number => skills.reduce((sum, { listing }) => sum + (listing[agent] ?? 0), 0);
  return [
    ...table(
      ["NAME", "OFFERED", "LOADED", "REFUSED", "LAST USED", ...agents.map((agent) => agent.toUpperCase())],
      rows,
    ),
    "",
    ...(agents.length > 0
      ? [
          `Characters that the listing adds to each request: ${agents.map((agent) => `${agent} ${cost(agent)}`).join(", ")}.`,
        ]
      : []),
    enabled
      ? since
        ? `Counted since ${day(since)}.`
        : "Nothing is counted yet: no connected agent has been offered a skill, or has loaded one."
      : "Nothing is being counted, because skills.stats is false.",
    ...(disable && since
      ? [
          `${plural(unused.length, "listed skill")} never loaded in that time. To switch off here:`,
          oneLine(`  ${disable}`),
        ]
      : []),
  ];
}
