import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { isRecord, messageOf, SkillyardError, type Tool } from "@skillyard/core";
import { loadOpenApiSkill, openApiFormat } from "@skillyard/loader-openapi";
import { parse } from "yaml";
import { printTable, share } from "../measure.js";
import { inputFor } from "./inputs.js";
import { packageIn, startValidator } from "./validator.js";

/** The input and its body and three levels below get every optional field. */
const FULL_LEVELS = 5;
const TRIES = 40;

/** How many operations of each document give requests that an independent validator accepts. */
export async function benchOpenApiCalls(paths: string[], folder: string): Promise<void> {
  const rows: (string | number)[][] = [];
  const failures: string[][] = [];
  for (const path of paths) rows.push([basename(path), ...(await measure(path, folder, failures))]);
  printTable(["Document", "Operations", "Accepted", "Wrong bodies refused"], rows);
  if (failures.length > 0) printTable(["Tool", "Refusal"], failures);
}

async function measure(path: string, folder: string, failures: string[][]): Promise<(string | number)[]> {
  const text = readFileSync(path, "utf8");
  const document = path.endsWith(".json") ? JSON.parse(text) : parse(text);
  // Some operations name a host of their own, and every call must reach the validator.
  const local = JSON.stringify({ ...document, host: undefined, basePath: undefined }, (key, value) =>
    key === "servers" && Array.isArray(value) && value[0]?.url ? undefined : value,
  );
  const { url, close } = await startValidator(folder, document);
  const dir = mkdtempSync(join(tmpdir(), "skillyard-bench-"));
  try {
    writeFileSync(join(dir, "openapi.json"), local);
    const names = (await openApiFormat.describe?.(local))?.env ?? [];
    const env = Object.fromEntries(names.map((name) => [name, name.endsWith("_BASE_URL") ? url.origin : "made-up"]));
    const skill = await loadOpenApiSkill(dir, { gate: async () => ({ env, hosts: [url.host] }) });
    const tools = await skill.tools();
    const skipped = skill.diagnostics.filter(({ code }) => code === "operation-skipped");
    for (const { message } of skipped) failures.push(["", message]);

    let accepted = 0;
    for (const tool of tools) {
      const problem = (await problemOf(tool, 0, folder)) ?? (await problemOf(tool, FULL_LEVELS, folder));
      if (problem === undefined) accepted++;
      else failures.push([tool.name, problem.slice(0, 200)]);
    }
    const total = tools.length + skipped.length;
    return [total, share(accepted, total), await control(local, url)];
  } finally {
    close();
    rmSync(dir, { recursive: true });
  }
}

/** Sends the first generated input that the tool takes. The validator's verdict on that one is final. */
async function problemOf(tool: Tool, optionalLevels: number, folder: string): Promise<string | undefined> {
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
      return isRecord(result) && result.status !== 200 ? String(result.body) : undefined;
    } catch (error) {
      if (tries === TRIES || !(error instanceof SkillyardError && error.code === "invalid-input"))
        return messageOf(error);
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
