import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { sha256 } from "@skillyard/core";
import * as z from "zod";
import { median, printTable, timeOf } from "../measure.js";
import { CLI } from "../programs.js";
import { type Api, call } from "./api.js";

const ROUNDS = 3;
const MOST_RATIO = 5;

const Report = z.object({ total: z.number(), refused: z.array(z.unknown()) });

/** Times a first `skillyard sync`, in new homes below `scratch`, beside a copy and hash of the files that it brought. */
export async function compareSync(server: Api, scratch: string): Promise<boolean> {
  const published = z.object({ total: z.number() }).parse(await call(server, "/published?limit=1")).total;
  const rounds: { sync: number; copy: number }[] = [];
  let isWhole = true;
  for (let round = 0; round < ROUNDS; round++) {
    const home = join(scratch, `home-${round}`);
    mkdirSync(home);
    const env = { HOME: home, SKILLYARD_HOME: home, SKILLYARD_TOKEN: server.token };
    const run = (...args: string[]) =>
      promisify(execFile)(process.execPath, [CLI, ...args], { cwd: home, env, maxBuffer: Infinity });
    await run("login", server.url);
    const start = performance.now();
    const { stdout } = await run("sync", "--json");
    const sync = performance.now() - start;
    const { total, refused } = Report.parse(JSON.parse(stdout));
    isWhole &&= total === published && refused.length === 0;
    rounds.push({ sync, copy: copyTime(join(home, "team/skills"), join(scratch, `copy-${round}`)) });
  }
  const ratio = median(rounds.map(({ sync, copy }) => sync / copy));
  printTable(
    [`${published} skills`, "ms, each round"],
    [
      ["A first `sync`, at the default rate limit", rounds.map(({ sync }) => sync.toFixed(0)).join(", ")],
      ["A local copy and hash", rounds.map(({ copy }) => copy.toFixed(0)).join(", ")],
    ],
  );
  console.log(`Ratio: ${ratio.toFixed(2)} (at most ${MOST_RATIO})\n`);
  return isWhole && ratio <= MOST_RATIO;
}

/** Copies the skills alone, without the folder and the record that a sync adds to each. */
function copyTime(copies: string, to: string): number {
  const skills = readdirSync(copies).flatMap((copy) =>
    readdirSync(join(copies, copy)).flatMap((slug) => (slug.startsWith(".") ? [] : [{ copy, slug }])),
  );
  mkdirSync(to);
  return timeOf(() => {
    for (const { copy, slug } of skills) copyAndHash(join(copies, copy, slug), join(to, slug));
  });
}

function copyAndHash(from: string, to: string): void {
  mkdirSync(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyAndHash(source, target);
    else {
      const bytes = readFileSync(source);
      sha256(bytes);
      writeFileSync(target, bytes);
    }
  }
}
