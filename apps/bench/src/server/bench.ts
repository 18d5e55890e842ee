import { mkdtemp, rm } from "node:fs/promises";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { SkillyardError } from "@skillyard/core";
import * as z from "zod";
import { type Copy, copiesOf, requestsFor } from "../copies.js";
import { median, printTable, share } from "../measure.js";
import { BENCH, SERVER } from "../programs.js";
import { type Api, call, enrol } from "./api.js";
import { compareLatencies } from "./latency.js";
import { applyLoad, type Round, type Target } from "./load.js";
import { compareMemory } from "./memory.js";
import { startListener } from "./processes.js";
import { seedTeam, seedUsers } from "./seed.js";
import { compareSync } from "./sync.js";

const CONNECTIONS = 50;
const ROUNDS = 7;
const ROUND_SECONDS = 2;
const LEAST_RATIO = 0.5;
const USERS = 500;
const COMPARED = 200;
const DEADLINE_MS = 1_800_000;

const Matches = z.object({ matches: z.array(z.object({ name: z.string(), body: z.string() })) });

/** What the benchmark measures. */
export const SERVER_PARTS = ["memory", "latency", "rate", "sync"];

/** Measures the built server's memory, its latency beside heavy work, its rate and a sync. It fails on a missed target. */
export async function benchServer(folder: string, { skills, only }: { skills: number; only: string[] }): Promise<void> {
  const copies = await copiesOf(folder, skills);
  const dataDir = await mkdtemp(join(tmpdir(), "skillyard-bench-"));
  const finished = new AbortController();
  const deadline = setTimeout(() => finished.abort(), DEADLINE_MS);
  const start = (...args: string[]) => startListener(args, finished.signal);
  const flags = ["--port=0", `--data-dir=${dataDir}`, "--log-level=warn"];
  const startServer = () => start(SERVER, ...flags, "--rate-limit=100000000");
  try {
    const empty = await startServer();
    const token = await enrol(empty.urls);
    await empty.stop();
    await seedTeam(join(dataDir, "skillyard.db"), copies);
    const tokens = seedUsers(join(dataDir, "skillyard.db"), USERS);

    const first = await startServer();
    const rows = await timeStart({ url: first.urls[0] ?? "", token }, "the first start, which audits every skill");
    await first.stop();
    const later = await startServer();
    const [url = ""] = later.urls;
    const server = { url, token };
    rows.push(...(await timeStart(server, "a later start")));

    const users = tokens.map((each) => ({ url, token: each }));
    const requests = requestsFor(copies);
    const met: boolean[] = [];
    if (only.includes("memory")) met.push(await compareMemory(server, users, requests));
    printTable(["One request", "ms"], [...rows, ...(await timeSingleRequests(server))]);
    if (only.includes("rate")) {
      const listener = await start(BENCH, "bare-resolver", resolve(folder), String(skills));
      const bare = { url: listener.urls[0] ?? "", token };
      await compareAnswers(server, bare, copies);
      met.push(
        await compareRates({ ...server, requests: requestsFor(copies) }, { ...bare, requests: requestsFor(copies) }),
      );
      await listener.stop();
    }
    if (only.includes("latency")) met.push(await compareLatencies({ ...server, requests }, users));
    await later.stop();
    if (only.includes("sync")) {
      const limited = await start(SERVER, ...flags);
      met.push(await compareSync({ url: limited.urls[0] ?? "", token }, dataDir));
    }
    if (met.includes(false)) {
      throw new SkillyardError("target-missed", "There were errors, or a figure above missed its target.", {
        fix: "Measure again on an idle machine, then profile the server.",
      });
    }
  } finally {
    clearTimeout(deadline);
    finished.abort();
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

const REQUEST = { message: "fill in a PDF form" };

async function time(what: string, action: () => Promise<unknown>, times = 1): Promise<string[]> {
  const taken: number[] = [];
  while (taken.length < times) {
    const start = performance.now();
    await action();
    taken.push(performance.now() - start);
  }
  return [what, median(taken).toFixed(0)];
}

async function timeStart(server: Api, start: string): Promise<string[][]> {
  return [
    await time(`The first \`resolve\` after ${start}`, () => call(server, "/resolve", REQUEST)),
    await time("Then the first `list`", () => call(server, "/list")),
  ];
}

/** Also leaves the user with a personal skill, so that the load goes through an overlay. */
async function timeSingleRequests(server: Api): Promise<string[][]> {
  const content = "---\nname: tea\ndescription: Brews tea.\n---\nSteep it.\n";
  await call(server, "/skills", { files: [{ path: "SKILL.md", content }] });
  const rows = [await time("The first `resolve` after a personal edit", () => call(server, "/resolve", REQUEST))];
  for (const path of ["/list", "/library", "/library?q=pdf+form", "/library?status=whitelisted"])
    rows.push(await time(`\`${path}\`, median of 9`, () => call(server, path), 9));
  return rows;
}

async function compareAnswers(server: Api, bare: Api, copies: readonly Copy[]): Promise<void> {
  const requests = requestsFor(copies);
  let same = 0;
  for (let count = 0; count < COMPARED; count++) {
    const request = { message: requests.next().value };
    const matchesAt = async (api: Api) => Matches.parse(await call(api, "/resolve", request)).matches;
    const [ours, plain] = [await matchesAt(server), await matchesAt(bare)];
    const agrees = plain.every(({ name, body }, at) => ours[at]?.name === name && ours[at].body.includes(body.trim()));
    if (agrees && ours.length === plain.length) same++;
  }
  console.log(`The same skills and bodies from both, of ${COMPARED} requests: ${share(same, COMPARED)}\n`);
}

async function compareRates(server: Target, bare: Target): Promise<boolean> {
  const ours: Round[] = [];
  const plain: Round[] = [];
  // The first round warms both up. Only its errors count.
  for (let round = 0; round <= ROUNDS; round++) {
    ours.push(await applyLoad(server, CONNECTIONS, ROUND_SECONDS));
    plain.push(await applyLoad(bare, CONNECTIONS, ROUND_SECONDS));
  }
  printTable(
    ["`resolve`", "Requests/s, median round", "Median ms", "99th percentile ms", "KB an answer", "Errors"],
    [
      ["The server, authenticated", ...figuresOf(ours)],
      ["A bare Hono route", ...figuresOf(plain)],
    ],
  );
  const ratios = ours.map(({ perSecond }, round) => perSecond / (plain[round]?.perSecond ?? 0)).slice(1);
  const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  console.log(
    `Ratio: ${ratio.toFixed(2)} (rounds: ${least.toFixed(2)} to ${most.toFixed(2)}). Load average: ${loadavg()[0]?.toFixed(1)}\n`,
  );
  return ratio >= LEAST_RATIO && [...ours, ...plain].every(({ errors }) => errors === 0);
}

function figuresOf(all: readonly Round[]): (string | number)[] {
  const rounds = all.slice(1);
  const latencies = rounds.flatMap((round) => round.latencies).sort((a, b) => a - b);
  const bytes = rounds.reduce((sum, round) => sum + round.bytes, 0);
  return [
    median(rounds.map(({ perSecond }) => perSecond)).toFixed(0),
    median(latencies).toFixed(0),
    latencies[Math.floor(latencies.length * 0.99)]?.toFixed(0) ?? "",
    (bytes / latencies.length / 1000).toFixed(1),
    all.reduce((sum, { errors }) => sum + errors, 0),
  ];
}
