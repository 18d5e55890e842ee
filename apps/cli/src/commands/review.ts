import { SkillyardError } from "@skillyard/core";
import type { Reviews } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { ask, isInteractive, requireConsent } from "../terminal/confirm.js";
import { print, printJson, warn } from "../terminal/output.js";
import { outlookLines, type ReviewReport, reviewLines, reviewTable, termsOf } from "../terminal/review.js";
import { dim, oneLine } from "../terminal/text.js";

interface ApproveFlags {
  yes?: boolean;
  readOnly?: boolean;
  network: boolean;
  reason?: string;
}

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

  defineCommand(review, "approve <name>", "let a skill execute, until its content changes", [
    "review approve my-skill",
    'review approve my-skill --read-only --no-network --reason "Only reads logs"',
  ])
    .option("-y, --yes", "do not ask")
    .option("--read-only", "only in the sandbox, with a read-only file system")
    .option("--no-network", "only in the read-only sandbox, without network")
    .option("--reason <text>", "why, for the history")
    .action(approve);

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
    else print(...reviewLines(report), ...outlookLines(report));
  };
}

function request(reviews: Reviews, name: string): Promise<ReviewReport> {
  return reviews.request(name, { onProgress: (message) => warn(dim(oneLine(message))) });
}

async function approve(name: string, flags: ApproveFlags, command: Command): Promise<void> {
  const { reviews, json } = await open(command);
  const asks = !flags.yes && isInteractive();
  let seen = await reviews.show(name);
  // The AI's verdict is there to be read before the answer, and is not paid for when nobody can give one.
  if ((flags.yes || asks) && !(seen.state === "pending" && seen.ai.reviewed)) seen = await request(reviews, name);
  warn(...reviewLines(seen));

  const terms = { readOnly: flags.readOnly === true || !flags.network, offline: !flags.network };
  const question = `Let "${oneLine(seen.name)}" execute as it is now, ${termsOf(terms) || "with your rights"}?`;
  if (!asks) await requireConsent(question, flags);
  else if (!(await ask(question))) throw new SkillyardError("declined", "No approval was given.");

  const { digest, history } = seen;
  const report = await reviews.approve(name, { digest, revision: history.length, reason: flags.reason, ...terms });
  if (json) return printJson(report);
  const limits = termsOf(report);
  print(`Approved "${oneLine(report.name)}"${limits && ` (${limits})`}, until its content changes.`);
  warn(...outlookLines(report));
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
