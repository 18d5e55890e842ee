import { logIn, syncSkills } from "@skillyard/team";
import { expect, test, vi } from "vitest";
import { skillText, tempFolder } from "../../../../test/folders.js";
import { bareServer, succeed } from "../../../../test/server.js";
import { configWithRule } from "../fixtures/rules.js";
import { servingTeam } from "./fixtures/team.js";

vi.setConfig({ testTimeout: 60_000 });

const internalHost = `{
  id: "internal_host",
  severity: "high",
  description: "Names an internal host",
  check: ({ lines }) =>
    lines.flatMap((text, index) => (text.includes("corp.example") ? [{ line: index + 1, match: "corp.example" }] : [])),
}`;

test("laptops drop an approved skill that a newer rule of the server flags", async () => {
  const { url, bo, publish, close, storage } = await servingTeam();
  await publish({ "SKILL.md": skillText("tea", { body: "Order it from corp.example." }) });
  await publish({ "SKILL.md": skillText("mint") });
  const stateDir = tempFolder();
  await logIn(stateDir, url, { token: bo.token });
  expect((await syncSkills(stateDir)).total).toBe(2);
  await close();

  const stricter = await bareServer({ ...storage, config: configWithRule(internalHost) });
  expect(await succeed(bo.at(stricter.url).request("GET", "/check/tea"))).toMatchObject({ eligible: false });
  await logIn(stateDir, stricter.url, { token: bo.token });
  expect(await syncSkills(stateDir)).toMatchObject({ total: 1, changes: [{ name: "tea", change: "removed" }] });
});

test("a file of NULs is sent as base64, since as text it would be six times its size", async () => {
  const { bo, publish } = await servingTeam();
  const { id } = await publish({ "SKILL.md": skillText("tea"), "blank.dat": "\0".repeat(300) });
  const { files } = await succeed(bo.request("GET", `/skills/${id}/files`));
  expect(files).toMatchObject([{ encoding: "utf8" }, { encoding: "base64", content: "A".repeat(400) }]);
});
