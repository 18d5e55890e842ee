import { spawnSync } from "node:child_process";
import { loadavg, networkInterfaces } from "node:os";
import * as z from "zod";
import { median, printTable } from "../measure.js";
import { contestantsIn } from "./contestants.js";
import { RACES, type Target } from "./races.js";
import { type Result, race } from "./timing.js";
import { readWorkspace } from "./workspace.js";

const Plan = z.object({
  programs: z.object({
    node: z.string(),
    cli: z.string(),
    openskills: z.string(),
    skillsCli: z.string(),
    scratch: z.string(),
  }),
  root: z.string(),
  rows: z.array(z.string()),
  runs: z.number().optional(),
});

/** What `benchSpeed` hands to the process that runs the races. */
export type Plan = z.infer<typeof Plan>;

/** Runs the races of a plan from `benchSpeed`, and prints a table for each. */
export function runRaces(json: string): void {
  const { programs, root, rows, runs } = Plan.parse(JSON.parse(json));
  const network = Object.keys(networkInterfaces()).length === 0 ? "No network" : "THE NETWORK IS REACHABLE";
  console.log(`${network}. Times are medians, and ratios are medians of the rounds' ratios.\n`);
  printTable(
    ["Workspace", "Skills", "Files", "MB"],
    (["1000", "10000", "multi"] as const).map((name) => {
      const { names, files, bytes } = readWorkspace(root, name);
      return [name, names.length, files, (bytes / 1e6).toFixed(1)];
    }),
  );

  for (const [row, { rounds, needsNode22, lineUp }] of Object.entries(RACES).filter(([name]) => rows.includes(name))) {
    const node = needsNode22 ? programs.node : process.execPath;
    const entries = lineUp((name) => contestantsIn(readWorkspace(root, name), { ...programs, node }));
    const results = race(
      entries.map(([contestant]) => contestant),
      runs ?? rounds,
      programs.scratch,
    );
    printResults(
      row,
      node,
      results,
      entries.map(([, target]) => target),
    );
  }
}

/** Prints a race, whose first result is the yardstick, and fails the run if a target is missed. */
export function printResults(row: string, node: string, results: Result[], targets: (Target | undefined)[]): void {
  const version = String(spawnSync(node, ["--version"]).stdout).trim();
  const verdicts = results.map((result, index) => judge(result, results[0] ?? result, targets[index]));
  printTable(
    [
      `${row} (Node ${version}, load ${loadavg()[0]?.toFixed(1)})`,
      "Answers",
      "ms",
      "CPU ms",
      "MiB",
      "Time ratio",
      "Memory ratio",
      "Target",
    ],
    verdicts.map(({ cells }) => cells),
  );
  if (verdicts.some(({ missed }) => missed)) process.exitCode = 1;
}

function judge(result: Result, yardstick: Result, target: Target = {}): { cells: string[]; missed: boolean } {
  const { label, answered, milliseconds, cpuMilliseconds, mebibytes } = result;
  const time = median(milliseconds.map((own, round) => own / (yardstick.milliseconds[round] ?? Number.NaN)));
  const memory = mebibytes / yardstick.mebibytes;
  const missed = time > (target.time ?? Infinity) || memory > (target.memory ?? Infinity);
  const limits = Object.entries(target).map(([what, most]) => `${what} ≤ ${most}`);
  const cells = [
    label,
    `${answered}/${milliseconds.length}`,
    ...[median(milliseconds), cpuMilliseconds, mebibytes].map((figure) => figure.toFixed(0)),
    ...[time, memory].map((ratio) => ratio.toFixed(2)),
    limits.length > 0 ? `${limits.join(", ")}: ${missed ? "MISSED" : "met"}` : "",
  ];
  return { cells, missed };
}
