import { SkillyardError } from "@skillyard/core";
import { checkedTerms, describeTerms, hasTerms, type Terms } from "@skillyard/review";
import type { Reviews } from "@skillyard/runtime";
import type { Command } from "commander";
import { collect, commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { ask, isInteractive, requireConsent } from "../terminal/confirm.js";
import { print, printJson, warn, warnLines } from "../terminal/output.js";
import { outlookLines, type ReviewReport, reviewLines } from "../terminal/review.js";
import { dim, oneLine } from "../terminal/text.js";

interface Flags {
  yes?: boolean;
  readOnly?: boolean;
  network: boolean;
  unconfined?: boolean;
  defaultTerms?: boolean;
  read?: string[];
  write?: string[];
  host?: string[];
  reason?: string;
}

/** Adds `review approve`. */
export function addApproveCommand(review: Command): void {
  defineCommand(
    review,
    "approve [name...]",
    "let skills execute until they change; with no name, go through the drafts",
    [
      "review approve my-skill other-skill",
      'review approve my-skill --read-only --no-network --reason "Only reads logs"',
      "review approve my-skill --read ~/.kube --host api.example.com",
    ],
  )
    .option("-y, --yes", "do not ask")
    .option("--read-only", "with a read-only file system")
    .option("--no-network", "read-only, and without network")
    .option("--read <path>", "a hidden path to read, in place of those it declares; repeat it, or give none", collect)
    .option("--write <path>", "likewise, a path to write besides the current folder", collect)
    .option("--host <host>", "likewise, one of the only hosts to reach; * for all", collect)
    .option("--unconfined", "without a sandbox, with all your rights")
    .option("--default-terms", "without the terms of its last approval")
    .option("--reason <text>", "why, for the history")
    .action(approve);
}

async function approve(given: string[], flags: Flags, command: Command): Promise<void> {
  const common = commonOptions(command);
  const terms = termsOf(flags);
  const runtime = await openRuntime(common, { flagged: "none" });
  const reviews = await runtime.reviews();
  const names = given.length > 0 ? [...new Set(given)] : await drafts(reviews, flags);
  // A misspelt name is found before anything is approved.
  for (const name of given.slice(1)) await runtime.inspect(name);

  const approved: ReviewReport[] = [];
  for (const [index, name] of names.entries()) {
    if (names.length > 1) warn("", dim(`${index + 1} of ${names.length}`));
    const report = await approveOne(reviews, name, terms, flags);
    if (!report) continue;
    approved.push(report);
    if (common.json) continue;
    const limits = describeTerms(report);
    print(oneLine(`Approved "${report.name}"${limits && ` (${limits})`}, until its content changes.`));
    warn(...outlookLines(report));
  }
  if (given.length > 0 && approved.length < names.length) {
    const cause =
      approved.length > 0 ? `Only ${approved.length} of ${names.length} were approved.` : "No approval was given.";
    throw new SkillyardError("declined", cause);
  }
  if (common.json) printJson(given.length === 1 ? approved[0] : { reviews: approved });
  else if (names.length === 0) print("No skill waits for a review.");
}

/** Undefined where no flag says anything about the terms. */
function termsOf({ readOnly, network, unconfined, defaultTerms, read, write, host }: Flags): Terms | undefined {
  const list = (values?: string[]): string[] | undefined => values?.filter((value) => value !== "none");
  const permissions = (read ?? write ?? host) && { read: list(read), write: list(write), network: list(host) };
  const terms = { readOnly, offline: network ? undefined : true, unconfined, permissions };
  return hasTerms(terms) || defaultTerms ? checkedTerms(terms) : undefined;
}

async function drafts(reviews: Reviews, { yes }: Flags): Promise<string[]> {
  if (yes || !isInteractive()) {
    throw new SkillyardError(
      "usage",
      "Without a name, each draft is shown and asked about, which needs a terminal and no --yes.",
      {
        fix: "Name the skills. This lists them: skillyard review list",
      },
    );
  }
  return (await reviews.list())
    .filter(({ state, requested, unshown }) => state === "draft" || state === "pending" || requested || unshown)
    .map(({ name }) => name);
}

/** Shows a skill and asks. Undefined if the answer is no. */
async function approveOne(
  reviews: Reviews,
  name: string,
  given: Terms | undefined,
  flags: Flags,
): Promise<ReviewReport | undefined> {
  const asks = !flags.yes && isInteractive();
  const onProgress = (message: string): void => warn(dim(oneLine(message)));
  // The AI's verdict is there to be read before the answer, and is not paid for when nobody can give one.
  let seen = await (flags.yes || asks
    ? reviews.request(name, { terms: given, keepVerdict: true, onProgress })
    : reviews.show(name, given));
  const terms = given ?? seen.offered ?? checkedTerms({});
  // Approving again replaces the terms that this report has.
  if (!given && seen.state === "approved") seen = await reviews.show(name, terms);
  warnLines(reviewLines(seen));

  const limits = describeTerms(terms);
  const question = oneLine(`Let "${seen.name}" execute as it is now${limits && `, ${limits}`}?`);
  if (!asks) await requireConsent(question, flags);
  else if (!(await ask(question))) return undefined;
  return reviews.approve(name, { digest: seen.digest, revision: seen.history.length, reason: flags.reason, ...terms });
}
