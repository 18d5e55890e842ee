import { isRecord, LIMITS, reportError, SkillyardError } from "@skillyard/core";
import type { MatchOptions, Resolution, Runtime } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand, nonNegativeNumber, positiveInteger } from "../define.js";
import { parseJsonInput } from "../json-input.js";
import { openQuietly } from "../open.js";
import { printDiagnostics } from "../terminal/diagnostics.js";
import { print, printJson, warn } from "../terminal/output.js";
import { showTask, startProgress } from "../terminal/progress.js";
import { readStdin } from "../terminal/stdin.js";
import { cyan, dim, oneLine, yellow } from "../terminal/text.js";

interface Flags extends Pick<MatchOptions, "keywordsOnly" | "limit" | "minScore"> {
  keywords?: string;
  budget?: number;
  debug?: boolean;
  batch?: boolean;
  all?: boolean;
}

const EXAMPLE = 'resolve "why is my disk full"';
const BATCH_LINE = '{"id": 1, "query": "why is my disk full"}';

/** Adds `resolve`. */
export function addResolveCommand(program: Command): void {
  defineCommand(program, "resolve [message...]", "print the skills that serve a request, from the argument or stdin", [
    EXAMPLE,
    'resolve "extract this PDF" --keywords config.json --debug',
    "resolve --batch < requests.jsonl",
  ])
    .option("--debug", "say on stderr what matched, and why")
    .option("--limit <count>", "the most skills that ranking returns (default: 3)", positiveInteger)
    .option("--min-score <score>", "the lowest score that counts as a match, from 0 to 1", nonNegativeNumber)
    .option(
      "--budget <chars>",
      "print at most this much; a body that does not fit gives way to its path",
      positiveInteger,
    )
    .option("--keywords <file>", "a keyword file, whose matches come before ranking")
    .option("--keywords-only", "do not rank when no keyword matches")
    .option("--batch", "read JSON Lines {id, query}, and write {id, matches}")
    .option("--all", "with --batch, rank skills whatever their status")
    .action(async (words: string[], { keywords, debug = false, batch, ...flags }: Flags, command: Command) => {
      const common = commonOptions(command);
      const options = { ...flags, keywordsFile: keywords };
      if (batch ? words.length > 0 : flags.all) {
        const cause = batch ? "--batch reads its requests from stdin." : "--all goes with --batch.";
        throw new SkillyardError("usage", cause, {
          fix: "For example: skillyard resolve --batch --all < requests.jsonl",
        });
      }
      if (batch) return resolveBatch(await openQuietly(common, { flagged: "count" }), options);

      const piped = { what: "request", usage: `skillyard ${EXAMPLE}`, limit: LIMITS.requestBytes };
      const message = (words.length > 0 ? words.join(" ") : await readStdin(piped)).trim();
      const runtime = await openQuietly(common, { flagged: "count", audits: "matches" });
      const { diagnostics, text, ...resolution } = await patiently((wait) =>
        runtime.resolve(message, { ...options, ...wait }),
      );
      printDiagnostics(diagnostics, { verbose: debug });
      explain(resolution, { debug, json: common.json });
      if (common.json) printJson(resolution);
      else if (text !== "") print(text);
    });
}

/** Waits for rankers however long they take, and shows how far they have come. */
function patiently<Result>(work: (options: MatchOptions) => Promise<Result>): Promise<Result> {
  const line = startProgress();
  return work({
    waitSeconds: Number.POSITIVE_INFINITY,
    onProgress: (progress) => showTask(line, progress),
  }).finally(line.stop);
}

function explain(
  { matches, skipped, suggestions }: Omit<Resolution, "diagnostics" | "text">,
  { debug, json }: { debug: boolean; json: boolean },
): void {
  for (const { name, via, score, confidence, why, overBudget } of matches) {
    if (debug) warn([cyan("match: "), oneLine(`${name} by ${via}, score ${score.toFixed(2)}, ${confidence}: ${why}`)]);
    if (overBudget) warn([yellow("over budget: "), oneLine(`the body of ${name} is left out.`)]);
  }
  for (const { name, reasons, fixes } of json ? [] : skipped) {
    warn([yellow("skipped: "), oneLine(`${name} matches, but cannot be used: ${reasons.join("; ")}`)]);
    warn(...fixes.map((fix) => [dim("  fix: "), fix.replaceAll("\n", " ")]));
  }
  for (const { name } of suggestions) {
    warn([cyan("hint: "), `The catalog's "${name}" would serve, and is not installed. Run: skillyard install ${name}`]);
  }
  const silent = matches.length + skipped.length + suggestions.length === 0;
  if (silent && (debug || (process.stdout.isTTY && !json))) warn("No skill matches.");
}

/** Answers every line, so that one bad line costs only its own answer. */
async function resolveBatch(runtime: Runtime, options: MatchOptions & { all?: boolean }): Promise<void> {
  const input = await readStdin({ what: "list of requests", usage: "skillyard resolve --batch < requests.jsonl" });
  // An empty request shows what is wrong with the set-up, once and not on every line.
  printDiagnostics((await runtime.resolve("", options)).diagnostics);
  for (const [index, line] of input.split("\n").entries()) {
    if (line.trim() === "") continue;
    let id: unknown = null;
    try {
      const request = parseJsonInput(line, BATCH_LINE);
      if (isRecord(request)) id = request.id ?? null;
      if (!isRecord(request) || typeof request.query !== "string") {
        throw new SkillyardError("invalid-input", 'It has no "query" text.', { fix: `For example: ${BATCH_LINE}` });
      }
      const { query } = request;
      print(JSON.stringify({ id, matches: await patiently((wait) => runtime.rank(query, { ...options, ...wait })) }));
    } catch (thrown) {
      const report = reportError(thrown);
      const error = { ...report, message: `Line ${index + 1}: ${report.message}` };
      warn([yellow("warning: "), error.message]);
      print(JSON.stringify({ id, matches: [], error }));
    }
  }
}
