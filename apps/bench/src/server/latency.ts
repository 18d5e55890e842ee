import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { median, printTable } from "../measure.js";
import { LARGE_SCRIPT } from "../programs.js";
import type { Api } from "./api.js";
import { probe, type Target } from "./load.js";
import { memoryOf } from "./memory.js";

const MB = 2 ** 20;
const PER_SECOND = 50;
const IDLE_MS = 5000;
const MOST_RATIO = 5;
const ALWAYS_ENOUGH_MS = 250;

/** A request that is encoded beforehand, so that sending it does not hold up the probe. */
interface Heavy {
  path: string;
  type: string;
  body: Buffer;
}

/** Measures an admin's `resolve` while other users do heavy work, and says whether it stayed near its idle latency. */
export async function compareLatencies(target: Target, users: readonly Api[]): Promise<boolean> {
  const script = Buffer.alloc(10 * MB, readFileSync(LARGE_SCRIPT));
  const audit = json("/audit", [
    { path: "SKILL.md", content: mainOf("script") },
    { path: "run.js", content: String(script) },
  ]);
  const uploads = [asJson("first"), asJson("second"), await asForm("third"), asArchive("fourth")];
  const sendAll = (all: readonly Heavy[]) => Promise.all(users.map((user, at) => all[at] && send(user, all[at])));

  const rows: (string | number)[][] = [];
  async function measure(what: string, work: Promise<unknown>): Promise<number> {
    const start = performance.now();
    const memory = [await memoryOf(target)];
    const sampler = setInterval(() => memoryOf(target).then((size) => memory.push(size)), 250);
    const { latencies, errors } = await probe(target, PER_SECOND, work).finally(() => clearInterval(sampler));
    const sorted = latencies.toSorted((a, b) => a - b);
    const slow = sorted[Math.floor(sorted.length * 0.99)] ?? Number.NaN;
    const figures = [(performance.now() - start) / 1000, median(sorted), slow, sorted.at(-1) ?? Number.NaN];
    rows.push([what, ...figures.map((figure) => figure.toFixed(0)), errors, Math.max(...memory).toFixed(0)]);
    return errors > 0 ? Number.NaN : slow;
  }

  const idle = await measure("Nothing", setTimeout(IDLE_MS));
  const busy = [
    await measure("A 10 MB audit", sendAll([audit])),
    await measure("Four 60 MB uploads", sendAll(uploads)),
  ];
  printTable(
    ["`resolve` during", "Lasted s", "Median ms", "99th percentile ms", "Slowest ms", "Errors", "Most resident MB"],
    rows,
  );
  return busy.every((slow) => slow <= Math.max(MOST_RATIO * idle, ALWAYS_ENOUGH_MS));
}

function mainOf(name: string): string {
  return `---\nname: ${name}\ndescription: Holds a large file.\n---\nRead it.\n`;
}

function json(path: string, files: object[]): Heavy {
  return { path, type: "application/json", body: Buffer.from(JSON.stringify({ files })) };
}

function asJson(name: string): Heavy {
  const data = { path: "data.bin", encoding: "base64", content: randomBytes(60 * MB).toString("base64") };
  return json("/skills", [{ path: "SKILL.md", content: mainOf(name) }, data]);
}

async function asForm(name: string): Promise<Heavy> {
  const form = new FormData();
  form.set(
    "skill",
    JSON.stringify({
      files: [
        { path: "SKILL.md", content: mainOf(name) },
        { path: "data.bin", part: "data" },
      ],
    }),
  );
  form.set("data", new Blob([randomBytes(60 * MB)]));
  const encoded = await new Response(form).blob();
  return { path: "/skills", type: encoded.type, body: Buffer.from(await encoded.arrayBuffer()) };
}

function asArchive(name: string): Heavy {
  const cwd = mkdtempSync(join(tmpdir(), "skillyard-bench-"));
  try {
    writeFileSync(join(cwd, "SKILL.md"), mainOf(name));
    writeFileSync(join(cwd, "data.bin"), randomBytes(60 * MB));
    const body = execFileSync("tar", ["-czf", "-", "SKILL.md", "data.bin"], { cwd, maxBuffer: 64 * MB });
    return { path: "/skills/upload", type: "application/octet-stream", body };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

async function send({ url, token }: Api, { path, type, body }: Heavy): Promise<void> {
  const headers = { authorization: `Bearer ${token}`, "content-type": type };
  const [response] = await once(request(`${url}/api/v1${path}`, { method: "POST", headers }).end(body), "response");
  const answer = await text(response);
  if (response.statusCode >= 300 || answer.includes('"rule":"rule_error"'))
    throw new Error(`${path} answered ${response.statusCode}: ${answer.slice(0, 1000)}`);
}
