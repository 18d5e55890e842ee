import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { credentialStore, forgetCredentials } from "../packages/config/src/credentials.js";
import { storedFor } from "../packages/loader-mcp/src/oauth/stored.js";
import { tempFolder } from "./folders.js";

const OWNER = { name: "tickets", identity: "/srv/project/skills/tickets" };

function sample() {
  const stateDir = tempFolder();
  cpSync(new URL("stored-formats/credentials-1", import.meta.url), stateDir, { recursive: true });
  const [name] = readdirSync(join(stateDir, "credentials"));
  return { stateDir, file: join(stateDir, "credentials", name), store: credentialStore(stateDir, OWNER) };
}

test("the sample opens, for its own skill and address alone", () => {
  const { stateDir, file, store } = sample();
  const url = new URL(
    Object.keys(JSON.parse(readFileSync(file, "utf8")).values)
      .at(-1)
      .split(" ")[1],
  );
  const { login, challenge } = storedFor(store, url);
  expect(store.get("input team")).toBe("tea");
  expect(login.get()).toMatchObject({
    client: { client_id: "registered" },
    scope: "read",
    accessToken: expect.stringMatching(/^access-/),
    refreshToken: expect.stringMatching(/^refresh-/),
  });
  expect(challenge.get()).toMatchObject({ scope: "write" });
  expect(storedFor(store, new URL("/other", url)).login.get()).toBeUndefined();
  expect(credentialStore(stateDir, { ...OWNER, identity: "/srv/else/tickets" }).get("input team")).toBeUndefined();
});

test.each([
  ["credential-store-newer", (text) => text.replace('"version": 1', '"version": 2')],
  ["credential-store-unreadable", (text) => text.slice(0, -20)],
])("%s leaves the file as it is", async (code, spoil) => {
  const { stateDir, file, store } = sample();
  const text = spoil(readFileSync(file, "utf8"));
  writeFileSync(file, text);
  await expect(store.set("input team", "coffee")).rejects.toMatchObject({ code });
  await expect(forgetCredentials(stateDir, "tickets")).rejects.toMatchObject({ code });
  expect(readFileSync(file, "utf8")).toBe(text);
});
