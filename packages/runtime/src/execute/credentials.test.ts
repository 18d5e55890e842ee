import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { skillText, writeTree } from "../../../../test/folders.js";
import { guardedServer } from "../../../../test/mcp/guarded-server.js";
import { yard } from "../../../../test/runtime.js";
import { syncedStore } from "../store/synced.js";

test("a skill that takes the place of an uninstalled one gets neither its answers nor its login", async () => {
  const { url, renewable, state } = await guardedServer();
  const { runtime, home, project } = await yard({
    "project/vendor/desk/SKILL.md": skillText("desk"),
    "project/vendor/desk/mcp.json": JSON.stringify({
      mcpServers: { desk: { url, headers: { team: "${input:team}" } } },
    }),
  });
  onTestFinished(runtime.close);
  async function install(): Promise<void> {
    const installs = await runtime.installs();
    await installs.apply((await installs.planInstall("./vendor/desk"))[0]);
    await (await runtime.reviews()).approve("desk", { digest: (await runtime.inspect("desk")).digest });
  }

  for (const isDeletedFirst of [false, true]) {
    await install();
    await expect(runtime.call("desk", "read")).rejects.toMatchObject({ code: "missing-input" });
    await runtime.login("desk", { visit: (page) => void fetch(page), ask: async () => "tea" });
    expect(renewable.size).toBe(1);
    if (isDeletedFirst) rmSync(join(project, ".agents/skills/desk"), { recursive: true });
    runtime.invalidate();
    if (isDeletedFirst) state.metadata = { revocation_endpoint: undefined };
    const { warnings } = await (await runtime.installs()).uninstall("desk");
    expect(warnings).toEqual(isDeletedFirst ? [expect.stringContaining("not revoked")] : undefined);
    expect([readdirSync(join(home, ".skillyard/credentials")), renewable.size]).toEqual([[], isDeletedFirst ? 1 : 0]);
  }
});

test("a synced skill keeps its answers in its next version, and another server's does not get them", async () => {
  const { runtime, home } = await yard();
  onTestFinished(runtime.close);
  const store = syncedStore(join(home, ".skillyard"));
  async function syncAndLogIn(server: string, copy: string): Promise<string | undefined> {
    const approval = { digest: "", approvedBy: "", approvedAt: "", readOnly: false, offline: false, accepted: [] };
    const skill = { slug: "desk", version: 1, copy, ...approval };
    const config = { mcpServers: { desk: { command: "desk", args: ["${input:team}"] } } };
    writeTree(store.folderOf(skill), { "SKILL.md": skillText("desk"), "mcp.json": JSON.stringify(config) });
    await store.write({ server, skills: [skill] });
    runtime.invalidate();
    await (await runtime.reviews()).approve("desk", { digest: (await runtime.inspect("desk")).digest });
    const ask = vi.fn(async (_question) => "tea");
    await runtime.login("desk", { visit: vi.fn(), ask });
    return ask.mock.calls[0][0].keeps;
  }
  expect(await syncAndLogIn("https://a.example", "1")).toBeUndefined();
  expect(await syncAndLogIn("https://a.example", "2")).toBe("answer");
  expect(await syncAndLogIn("https://b.example", "3")).toBeUndefined();
});
