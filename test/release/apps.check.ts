import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { NOTICES_FILE } from "../../scripts/release/notices.mjs";
import { expectWholeCatalog, expectWorkingCli } from "./installed-cli.js";
import { stranger } from "./stranger.js";

test("the CLI works from its tarball", async (context) => {
  const user = await stranger(context);
  await user.installGlobally(...user.tarballs("cli"));
  await expectWorkingCli(user, "@skillyard/cli");
  const notices = readFileSync(join(user.prefix, "lib/node_modules/@skillyard/cli/dist", NOTICES_FILE), "utf8");
  expect(notices).toMatch(/^commander \S+ \(MIT\)\n\n[^=]*Permission is hereby granted/m);
});

test("the server serves its pages from its tarball", async (context) => {
  const user = await stranger(context);
  await user.installGlobally(...user.tarballs("server"));
  const installed = join(user.prefix, "lib/node_modules/@skillyard/server");
  expectWholeCatalog(installed);
  expect(readFileSync(join(installed, "dist", NOTICES_FILE), "utf8")).toMatch(/^hono \S+ \(MIT\)$/m);

  const server = user.run("skillyard-server", ["--port", "0"], { reject: false });
  onTestFinished(async () => {
    server.kill();
    await server;
  });
  let url: string | undefined;
  for await (const line of createInterface(server.stdout)) {
    url = /listening on (\S+)/.exec(line)?.[1];
    if (url) break;
  }
  if (!url) throw new Error(`The server did not start: ${(await server).stderr}`);

  async function get(path: string): Promise<string> {
    const response = await fetch(new URL(path, url));
    expect(response.status, path).toBe(200);
    return response.text();
  }
  const assets = (await get("/")).match(/\/assets\/[^"]+/g) ?? [];
  expect(new Set(assets.map((path) => path.split(".").at(-1)))).toEqual(new Set(["css", "js"]));
  await Promise.all(assets.map(get));
  expect(await get(NOTICES_FILE)).toMatch(/^react-dom \S+ \(MIT\)$/m);
  expect(JSON.parse(await get("/openapi.json"))).toHaveProperty("paths");
});
