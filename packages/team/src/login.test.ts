import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, tempFolder } from "../../../test/folders.js";
import { serve } from "../../../test/loopback.js";
import { teamServer } from "../../../test/server.js";
import { isUnencrypted, logIn, logOut, publishSkill, serverAddress, syncSkills } from "./index.js";

test("a password is exchanged for a token, which ends with the login", { timeout: 60_000 }, async () => {
  const { url, admin, addUser, close } = await teamServer();
  const stateDir = tempFolder();
  const file = join(stateDir, "login.json");
  const tokens = async () => (await admin.request("GET", "/tokens")).body.total;
  const secret = { name: "admin", password: admin.password };

  await logIn(stateDir, `${url}/`, secret);
  chmodSync(file, 0o644);
  await logIn(stateDir, url, secret);
  expect([statSync(file).mode & 0o777, await tokens()]).toEqual([0o600, 2]);
  expect((await admin.request("GET", "/tokens")).body.items[0].scope).toBe("publish");
  expect(readFileSync(file, "utf8")).not.toContain(admin.password);
  await expect(logIn(stateDir, url, { token: "syt_wrong" })).rejects.toMatchObject({ code: "unauthenticated" });
  expect([await logOut(stateDir), await tokens()]).toEqual([{ url, token: "revoked" }, 1]);
  await expect(syncSkills(stateDir)).rejects.toMatchObject({ code: "not-logged-in" });

  await logIn(stateDir, url, { token: `${admin.token}\r\n` });
  expect([await logOut(stateDir), await tokens()]).toEqual([{ url, token: "kept" }, 1]);

  const ana = await addUser("ana");
  await logIn(stateDir, url, {
    token: (await ana.request("POST", "/tokens", { name: "agent", scope: "read" })).body.token,
  });
  await expect(publishSkill(stateDir, tempFolder({ "SKILL.md": skillText("tea") }))).rejects.toMatchObject({
    fix: expect.stringContaining(`skillyard login ${url}`),
  });
  await logIn(stateDir, url, { token: ana.token });
  await admin.request("PATCH", `/users/${ana.user.id}`, { disabled: true });
  const told = { message: "Your account is disabled.", fix: "Ask an admin (admin) to enable it again." };
  await expect(syncSkills(stateDir)).rejects.toMatchObject(told);
  await expect(logIn(stateDir, url, { token: ana.token })).rejects.toMatchObject(told);
  await admin.request("PATCH", `/users/${ana.user.id}`, { disabled: false });
  await expect(syncSkills(stateDir)).rejects.toMatchObject({ fix: `Log in anew: skillyard login ${url}` });

  await logIn(stateDir, url, secret);
  await close();
  expect([await logOut(stateDir), existsSync(file)]).toEqual([{ url, token: "not-revoked" }, false]);
});

test("another kind of server, a mangled token and a damaged login are named as such", async () => {
  const { url } = await serve({ "*": "<html>" });
  const stateDir = tempFolder();
  await expect(logIn(stateDir, url, { token: "syt_a" })).rejects.toMatchObject({ code: "bad-answer" });
  await expect(logIn(stateDir, url, { token: "syt_a\nb" })).rejects.toMatchObject({ code: "invalid-input" });
  writeFileSync(join(stateDir, "login.json"), '{"version":2}');
  await expect(logOut(stateDir)).rejects.toMatchObject({ code: "login-newer" });
  writeFileSync(join(stateDir, "login.json"), "syt_secret");
  await expect(logOut(stateDir)).rejects.toThrow(/^The login cannot be read: it is not JSON\.$/);
});

test("addresses", () => {
  expect(serverAddress("HTTPS://Example.com:443/skills/?a#b")).toBe("https://example.com/skills");
  for (const bad of ["example.com", "example.com:80", "https://ana:secret@example.com"])
    expect(() => serverAddress(bad)).toThrow("The server's address");
  const safe = ["https://example.com", "http://localhost:1", "http://127.0.0.1", "http://[::1]"];
  const plain = ["http://example.com", "http://127.0.0.1.example.com"];
  expect([...safe, ...plain].filter(isUnencrypted)).toEqual(plain);
});
