import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { inMemory, open } from "../../packages/loader-mcp/test/skills.js";
import { CLI, machine } from "../cli.js";
import { skillText, tempFolder } from "../folders.js";
import { serve } from "../loopback.js";
import { installed } from "./installed.js";

const here = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const INPUTS = { add_numbers: { a: 2, b: 3 }, valid_tool: { region: "north" } };

async function suite(context, ...args: string[]) {
  const { node, program } = installed(context);
  const options = { cwd: tempFolder(), all: true, reject: false, env: { NO_COLOR: "1" } } as const;
  const { exitCode, all } = await execa(node, [program("conformance"), ...args], options);
  expect(exitCode, all).toBe(0);
  return all;
}

/** Uses a scenario's server as a person would: calls its tools, and logs in when an error says so. */
async function play({ scenario, url, client_id, client_secret, toolCalls }) {
  const oauth =
    scenario === "auth/basic-cimd"
      ? { clientMetadataUrl: "https://conformance-test.local/client-metadata.json" }
      : client_id && { clientId: client_id, clientSecret: client_secret };
  const grant = { env: {}, credentials: inMemory(), hosts: ["localhost", "127.0.0.1"] };
  // That server waits for an answer to a question that it cannot deliver.
  const timeoutMs = scenario.startsWith("elicitation") ? 2000 : 60_000;
  const { skill } = await open({ a: { url, oauth } }, { gate: () => grant, timeoutMs });

  async function use() {
    const tools = await skill.tools();
    const schema = tools[0]?.inputSchema;
    const calls =
      toolCalls ?? tools.map(({ name }) => ({ name, arguments: name.endsWith("_echo") ? { schema } : INPUTS[name] }));
    for (const { name, arguments: input = {} } of calls) {
      // One scenario passes a null that its own schema forbids, and accepts its absence too.
      const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
      await tools
        .find((tool) => tool.name === name)
        .call(given)
        .catch((error) => {
          // Some tools are there only to be listed.
          if (error.code !== "invalid-input") throw error;
        });
    }
  }
  async function logIn() {
    const givenUp = new AbortController();
    const visit = async (page: string) => {
      const back = new URL((await fetch(page, { redirect: "manual" })).headers.get("location"));
      if (back.hostname !== "127.0.0.1") throw new Error(`The login went on to ${back.host}.`);
      await fetch(back);
    };
    await skill.login({ visit: (page) => visit(page).catch(() => givenUp.abort()), signal: givenUp.signal });
  }
  const untilLetIn = (step, logins: number) =>
    step().catch((error) => {
      if (error.fix !== grant.credentials.loginFix || logins === 0) throw error;
      return untilLetIn(() => logIn().then(use), logins - 1);
    });
  await untilLetIn(use, 3).finally(skill.close);
}

test.for([
  ["--suite", "all"],
  ["--requirements", "2026-07-28"],
])("the client passes the scenarios of %s %s", { timeout: 120_000 }, async (choice, context) => {
  const client = await serve({
    "/": async (response) =>
      play(await json(response.req)).then(
        () => response.end(),
        (error) => response.writeHead(500).end(`${error.code}: ${error.message}`),
      ),
  });
  const command = `${process.execPath} ${here("relay.mjs")} ${client.url}`;
  const rest = ["--timeout", "90000", "--expected-failures", here("expected-failures.yaml")];
  const output = await suite(context, "client", "--command", command, ...choice, ...rest);
  expect(output).toMatch(/✓ auth\/scope-step-up/);
});

test.for(["enumeration", "manifest", "directory"])(
  "`skillyard mcp` passes the skills scenario %s",
  async (name, context) => {
    installed(context);
    const { project, env } = machine({
      "project/skills/coffee/SKILL.md": skillText("coffee"),
      "project/skills/coffee/references/beans.md": "Grind them.",
      "project/skills/tea/SKILL.md": skillText("tea"),
    });
    const server = spawn(process.execPath, [CLI, "mcp"], { cwd: project, env, stdio: ["pipe", "pipe", "inherit"] });
    onTestFinished(() => void server.kill());
    const waiting = new Map();
    createInterface(server.stdout).on("line", (line) => waiting.get(JSON.parse(line).id)?.end(line));
    // The suite speaks only HTTP.
    const { url } = await serve({
      "/mcp": async (response) => {
        if (response.req.method !== "POST") return response.writeHead(405).end();
        const message = await json(response.req);
        if (message.id === undefined) response.writeHead(202).end();
        else waiting.set(message.id, response.setHeader("content-type", "application/json"));
        server.stdin.write(`${JSON.stringify(message)}\n`);
      },
    });
    const output = await suite(context, "server", "--url", `${url}/mcp`, "--scenario", `sep-2640-skills-${name}`);
    expect(output).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed, 0 warnings/);
  },
);
