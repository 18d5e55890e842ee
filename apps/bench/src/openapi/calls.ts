import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { isRecord, messageOf, SkillyardError, type Tool } from "@skillyard/core";
import { loadOpenApiSkill, openApiFormat } from "@skillyard/loader-openapi";
import { parse } from "yaml";
import { printTable, share } from "../measure.js";
import { inputFor } from "./inputs.js";
import { type Installed, secondOpinions } from "./second-opinion.js";
import { packageIn, type Received, startValidator } from "./validator.js";

/** The input and its body and three levels below get every optional field. */
const FULL_LEVELS = 5;
const TRIES = 40;

/** A call that did not pass the first validator. It has no request if none was sent. */
interface Failure {
  tool: string;
  why: string;
  request?: Received | undefined;
}

/** How many operations of each document give requests that an independent validator accepts. */
export async function benchOpenApiCalls(paths: string[], options: Installed): Promise<void> {
  const rows: (string | number)[][] = [];
  const failures: string[][] = [];
  for (const path of paths) rows.push([basename(path), ...(await measure(path, options, failures))]);
  printTable(["Document", "Operations", "First validator accepts", "First or second", "Wrong bodies refused"], rows);
  if (failures.length > 0) printTable(["Tool", "First validator", "Second"], failures);
}

async function measure(path: string, installed: Installed, failures: string[][]): Promise<(string | number)[]> {
  const folder = installed.validator;
  const text = readFileSync(path, "utf8");
  const document = path.endsWith(".json") ? JSON.parse(text) : parse(text);
  // Some operations name a host of their own, and every call must reach the validator.
  const local = JSON.stringify({ ...document, host: undefined, basePath: undefined }, (key, value) =>
    key === "servers" && Array.isArray(value) && value[0]?.url ? undefined : value,
  );
  const validator = await startValidator(folder, document);
  const { url, close } = validator;
  const dir = mkdtempSync(join(tmpdir(), "skillyard-bench-"));
  try {
    writeFileSync(join(dir, "openapi.json"), local);
    const names = (await openApiFormat.describe?.(local))?.env ?? [];
    const env = Object.fromEntries(names.map((name) => [name, name.endsWith("_BASE_URL") ? url.origin : "made-up"]));
    const skill = await loadOpenApiSkill(dir, { gate: async () => ({ env, hosts: [url.host] }) });
    const tools = await skill.tools();
    const skipped = skill.diagnostics.filter(({ code }) => code === "operation-skipped");
    for (const { message } of skipped) failures.push(["", message, ""]);

    const failed: Failure[] = [];
    for (const tool of tools) {
      for (const levels of [0, FULL_LEVELS]) {
        const problem = await problemOf(tool, levels, folder);
        if (problem)
          failed.push({ tool: tool.name, why: problem.why, request: problem.wasSent ? validator.last() : undefined });
      }
    }
    const opinions = await secondOpinions(
      installed,
      validator.document,
      failed.flatMap(({ request }) => request ?? []),
    );
    const judged = failed.map((failure) => ({ ...failure, second: failure.request ? opinions.shift() : "not sent" }));
    for (const { tool, why, second } of judged)
      failures.push([tool, why.slice(0, 120), second?.slice(0, 200) || "accepts"]);
    const total = tools.length + skipped.length;
    const allBut = (list: Failure[]): string => share(tools.length - new Set(list.map(({ tool }) => tool)).size, total);
    return [total, allBut(failed), allBut(judged.filter(({ second }) => second !== "")), await control(local, url)];
  } finally {
    close();
    rmSync(dir, { recursive: true });
  }
}

/** Sends the first generated input that the tool takes. The validator's verdict on that one is final. */
async function problemOf(
  tool: Tool,
  optionalLevels: number,
  folder: string,
): Promise<{ why: string; wasSent: boolean } | undefined> {
  let state = 1;
  const random = (): number => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
  const matching = (pattern: string): string => {
    const generator = new (packageIn(folder, "randexp"))(pattern);
    generator.randInt = (from: number, to: number) => from + Math.floor(random() * (Math.min(to, from + 8) - from + 1));
    return generator.gen();
  };
  for (let tries = 1; ; tries++) {
    try {
      const result = await tool.call(
        inputFor(tool.inputSchema, { optionalLevels, chance: tries < TRIES / 4 ? 1 : 0.5, random, matching }),
      );
      return isRecord(result) && result.status !== 200 ? { why: String(result.body), wasSent: true } : undefined;
    } catch (error) {
      if (tries === TRIES || !(error instanceof SkillyardError && error.code === "invalid-input"))
        return { why: messageOf(error), wasSent: false };
    }
  }
}

/** Shows that the validator looks at bodies: each path that takes a POST gets one that fits no object or form. */
async function control(document: string, base: URL): Promise<string> {
  const verdicts: boolean[] = [];
  for (const [path, item] of Object.entries(JSON.parse(document).paths)) {
    const post = isRecord(item) ? JSON.stringify(item.post) : undefined;
    if (!post || !/"requestBody"|"in":"body"/.test(post)) continue;
    const isForm = post.includes("x-www-form-urlencoded");
    const type = isForm ? "application/x-www-form-urlencoded" : "application/json";
    const response = await fetch(new URL(path.replace(/\{[^}]*\}/g, "1"), base), {
      method: "POST",
      headers: { "content-type": type, authorization: "Bearer made-up" },
      body: isForm ? "no_such_field=1" : "[[7]]",
    });
    verdicts.push((await response.text()).includes("request/body"));
  }
  return `${verdicts.filter(Boolean).length} of ${verdicts.length}`;
}
