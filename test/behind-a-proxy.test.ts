import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { download } from "../packages/embeddings/src/download.js";
import { openEndpoint } from "../packages/embeddings/src/endpoint.js";
import { loadMcpSkill } from "../packages/loader-mcp/src/index.js";
import { loadOpenApiSkill } from "../packages/loader-openapi/src/index.js";
import { aiReviewerPlugin } from "../packages/review-ai/src/index.js";
import { startProxy } from "../packages/runner/src/confinement/proxy.js";
import { Login } from "../packages/team/src/api/people.js";
import { call } from "../packages/team/src/client.js";
import { identity, privatePem, SERVER_AUTH } from "./certificates.js";
import { machine } from "./cli.js";
import { skillText, tempFolder } from "./folders.js";
import { GIT_ENV, gitRepository } from "./git.js";
import { FAR_HOST, startHttpProxy, useProxyVariables } from "./http-proxy.js";
import { reply, serve } from "./loopback.js";
import { zipOf } from "./zip.js";

const FAR = `http://${FAR_HOST}`;

test("installs when HTTPS_PROXY is the only way out", async () => {
  const own = identity(FAR_HOST, { purpose: SERVER_AUTH });
  const zip = zipOf({ "SKILL.md": skillText("tea") });
  const server = createServer({ key: privatePem(own), cert: own.pem }, (_, response) => response.end(zip));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const proxy = await startHttpProxy(server.address().port, "ana:hunter2");
  const { run, home } = machine({ "home/ca.pem": own.pem }, { HTTPS_PROXY: `http://ana:hunter2@${proxy.host}` });
  const install = ["install", `https://${FAR_HOST}/tea.zip`, "--yes"];

  const untrusted = await run(install);
  expect(untrusted.stderr).toContain("NODE_EXTRA_CA_CERTS");
  const installed = await run(install, { env: { NODE_EXTRA_CA_CERTS: join(home, "ca.pem") } });
  expect(installed).toMatchObject({ code: 0, stdout: expect.stringContaining("tea") });
  expect(new Set(proxy.requests)).toEqual(new Set([`CONNECT ${FAR_HOST}:443`]));
  expect(JSON.stringify([untrusted, installed])).not.toMatch(/hunter2|Warning/);
});

test("git goes through HTTP_PROXY, and does not show its password", async (context) => {
  const { dir } = gitRepository(context, { "SKILL.md": skillText("tea") });
  function uploadPack(response, { pathname }) {
    const advertises = pathname.endsWith("/info/refs");
    const args = ["upload-pack", "--stateless-rpc", ...(advertises ? ["--advertise-refs"] : []), dir];
    const { stdin, stdout } = spawn("git", args, { env: GIT_ENV });
    response.setHeader("content-type", `application/x-git-upload-pack-${advertises ? "advertisement" : "result"}`);
    if (advertises) response.write("001e# service=git-upload-pack\n0000");
    response.req.pipe(stdin);
    stdout.pipe(response);
  }
  const server = await serve({ "*": uploadPack });
  const proxy = await startHttpProxy(new URL(server.url).port, "ana:hunter2#/@");
  const { run } = machine({}, { HTTP_PROXY: `ana:hunter2#/@@${proxy.host}` });
  expect(await run(["install", `${FAR}/tea.git`, "--yes"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("tea"),
  });

  proxy.close();
  expect(await run(["install", `${server.url}/tea.git`, "--list"])).toMatchObject({ code: 0 });
  const failed = await run(["update"], { env: { HTTP_PROXY: "://ana:hunter2@127.0.0.1" } });
  expect(failed.code).toBe(1);
  expect(JSON.stringify(failed)).toContain("***@");
  expect(JSON.stringify(failed)).not.toContain("hunter2");
});

const { signal } = new AbortController();
const CLIENTS = {
  team: () => call({ url: FAR }, "GET", "/me", Login),
  "AI review": () => {
    const settings = { provider: "openai-compatible", model: "small", baseUrl: FAR };
    const files = [{ path: "run.sh", bytes: Buffer.from("ls\n"), executable: true }];
    return aiReviewerPlugin.reviewers[0].review({ files, problems: [] }, { findings: [], settings, env: {} });
  },
  "an embeddings endpoint": () => openEndpoint({ baseUrl: FAR, model: "small" }, {}).embed(["tea"], signal),
  "a model's download": () => {
    const file = { repo: "a/b", revision: "main", path: "model.onnx", target: join(tempFolder(), "model.onnx") };
    return download(file, { env: { HF_ENDPOINT: FAR }, signal, timeoutSeconds: 10, onProgress() {} });
  },
  MCP: async () => {
    const mcpServers = { tea: { type: "http", url: `https://${FAR_HOST}/mcp` } };
    const skill = await loadMcpSkill(tempFolder({ "mcp.json": JSON.stringify({ mcpServers }) }));
    return skill.tools().finally(() => skill.close());
  },
  OpenAPI: async () => {
    const paths = { "/teas": { get: { operationId: "list" } } };
    const spec = { openapi: "3.1.0", info: { title: "Teas" }, servers: [{ url: FAR }], paths };
    const [tool] = await (await loadOpenApiSkill(tempFolder({ "openapi.json": JSON.stringify(spec) }))).tools();
    return tool.call({});
  },
};

test.for(Object.keys(CLIENTS))("%s asks the proxy, and passes on why it refuses", async (client) => {
  const proxy = await startHttpProxy(0, "ana:right");
  useProxyVariables({ http_proxy: `http://ana:hunter2@${proxy.host}` });
  const outcome = await CLIENTS[client]().then(JSON.stringify, ({ message }) => message);
  expect(outcome).toContain(`the proxy ${proxy.host} of http_proxy answered HTTP 407`);
  expect(outcome).not.toContain("hunter2");
});

test("the sandbox's proxy goes through the user's, for listed hosts only", async () => {
  const server = await serve({ "/": reply(200, "tea") });
  const proxy = await startHttpProxy(new URL(server.url).port, "ana:hunter2");
  const socketPath = join(tempFolder(), "proxy");
  onTestFinished(startProxy(socketPath, [FAR_HOST, new URL(server.url).host]).close);
  async function get(path) {
    const [response] = await once(request({ socketPath, path, agent: false }).end(), "response");
    return `${response.statusCode} ${await text(response)}`;
  }

  useProxyVariables({ HTTPS_PROXY: `http://ana:hunter2@${proxy.host}` });
  const connect = request({ socketPath, method: "CONNECT", path: `${FAR_HOST}:443` }).end();
  const [, tunnel] = await once(connect, "connect");
  tunnel.write("GET / HTTP/1.1\r\nHost: tea\r\nConnection: close\r\n\r\n");
  expect(await text(tunnel)).toContain("tea");

  useProxyVariables({ HTTP_PROXY: `http://ana:hunter2@${proxy.host}` });
  expect([await get(FAR), await get(server.url)]).toEqual(["200 tea", "200 tea"]);
  expect(await get(`http://other.${FAR_HOST}`)).toMatch(/^403/);
  useProxyVariables({ HTTP_PROXY: proxy.url, NO_PROXY: "invalid" });
  expect(await get(FAR)).toMatch(/^502/);
  expect(proxy.requests).toEqual([`CONNECT ${FAR_HOST}:443`, `CONNECT ${FAR_HOST}:80`]);
  useProxyVariables({ HTTP_PROXY: proxy.url });
  expect(await get(FAR)).toMatch(/^502 .*answered HTTP 407/);
});
