import type { Reviews } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { print, printJson, printLines, warn } from "../terminal/output.js";
import { outlookLines, type ReviewReport, reviewLines, reviewTable } from "../terminal/review.js";
import { dim, oneLine } from "../terminal/text.js";
import { addApproveCommand } from "./review-approve.js";

/** Adds `review`. */
export function addReviewCommand(program: Command): void {
  const review = defineCommand(program, "review", "decide which skills may execute", [
    "review list",
    "review show my-skill",
    "review approve my-skill --read-only",
  ]);
  defineCommand(review, "request <name>", "analyse a skill: the audit, and the AI reviewer if there is one", [
    "review request my-skill",
  ]).action(reporting(request));

  defineCommand(review, "show <name>", "show the findings, what an approval grants, and what changed", [
    "review show my-skill",
  ]).action(reporting((reviews, name) => reviews.show(name)));

  addApproveCommand(review);

  defineCommand(review, "reject <name>", "refuse a skill's content, or revoke its approval", [
    'review reject my-skill --reason "Deletes pods"',
  ])
    .option("--reason <text>", "why, for the history and for whoever tries to run it")
    .action(reject);

  defineCommand(review, "list", "list the skills that can execute, with their states", ["review list"]).action(list);
}

async function open(command: Command): Promise<{ reviews: Reviews; json: boolean }> {
  const common = commonOptions(command);
  const runtime = await openRuntime(common, { flagged: "none" });
  return { reviews: await runtime.reviews(), json: common.json };
}

function reporting(action: (reviews: Reviews, name: string) => Promise<ReviewReport>) {
  return async (name: string, _flags: object, command: Command): Promise<void> => {
    const { reviews, json } = await open(command);
    const report = await action(reviews, name);
    if (json) printJson(report);
    else printLines([...reviewLines(report), ...outlookLines(report)]);
  };
}

function request(reviews: Reviews, name: string): Promise<ReviewReport> {
  return reviews.request(name, { onProgress: (message) => warn(dim(oneLine(message))) });
}

async function reject(name: string, { reason }: { reason?: string }, command: Command): Promise<void> {
  const { reviews, json } = await open(command);
  const report = await reviews.reject(name, { reason });
  if (json) printJson(report);
  else print(`Rejected "${oneLine(report.name)}". This content does not execute unless it is approved.`);
}

async function list(_flags: object, command: Command): Promise<void> {
  const { reviews, json } = await open(command);
  const listed = await reviews.list();
  if (json) printJson({ reviews: listed });
  else if (listed.length === 0) print("No loaded skill has anything to execute.");
  else print(...reviewTable(listed));
}
