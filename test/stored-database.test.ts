import { copyFileSync, readFileSync, truncateSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempFolder } from "./folders.js";
import { query } from "./postgres.js";
import { SAMPLES, sampleMachine } from "./samples.js";
import { DIALECTS, needsPostgres, send, serverProcess, spawnServer, succeed, tempStorage } from "./server.js";

const sample = (name) => join(SAMPLES, "server", name);
const SECRETS = JSON.parse(readFileSync(sample("tokens.json"), "utf8"));
const NEWER = "insert into migrations values (1000, '2099-01-01T00:00:00.000Z')";

async function sampleStorage(context, dialect, folder = sample("")) {
  needsPostgres(context, dialect);
  const { dataDir, databaseUrl } = await tempStorage(dialect);
  const file = join(dataDir, "skillyard.db");
  if (databaseUrl) await query(databaseUrl, readFileSync(join(folder, "postgres.sql"), "utf8"));
  else copyFileSync(join(folder, "skillyard.db"), file);
  return { dataDir, databaseUrl, file };
}

/** Starts a server that is expected to end by itself. */
async function refusalOf({ dataDir, databaseUrl }) {
  const place = databaseUrl ? `--database-url=${databaseUrl}` : `--data-dir=${dataDir}`;
  const { exitCode, stderr } = await spawnServer(["--port=0", place]);
  expect(exitCode).toBe(1);
  return stderr;
}

it.for(DIALECTS)("the %s sample opens with all its data, and takes more", async (dialect, context) => {
  const { dataDir, databaseUrl } = await sampleStorage(context, dialect);
  const { url, setupUrl } = await serverProcess({ dataDir, databaseUrl });
  expect(setupUrl).toBeUndefined();
  const as = (name) => (method, path, body) =>
    succeed(send(url, method, path, body, { authorization: `Bearer ${SECRETS[dialect][name]}` }));
  const [ada, ana, rita] = ["ada", "ana", "rita"].map(as);

  expect((await ada("GET", "/users")).items).toMatchObject([
    { name: "ada", roles: ["member", "admin"], disabled: false },
    { name: "ana", roles: ["member"] },
    { name: "max", disabled: true },
    { name: "rita", roles: ["member", "skill_reviewer"] },
  ]);
  expect((await rita("GET", "/tokens")).items).toMatchObject([{ name: "sample", scope: "full", expiresAt: null }]);
  expect(await ada("GET", "/settings")).toMatchObject({ runScripts: true });

  const library = (await ana("GET", "/library?limit=500")).items.filter(({ tier }) => tier !== "core");
  expect(library.map(({ tier, name, state }) => `${tier} ${name} ${state}`).sort()).toEqual([
    "personal bread draft",
    "personal cake rejected",
    "personal oven approved",
    "personal soup pending",
    "team oven approved",
    "team soup approved",
  ]);
  const soup = await ana("GET", "/mine/soup");
  expect(soup.versions.toSorted((a, b) => a.number - b.number)).toMatchObject([
    { number: 1, author: "ana", message: "First", state: "approved", served: false },
    { number: 2, message: "Second", state: "approved", served: true },
    { number: 3, message: "Third", state: "pending", served: false },
  ]);
  expect((await ana("GET", `/skills/${soup.id}/files?version=2`)).files).toMatchObject([
    { path: "SKILL.md", content: expect.stringContaining("Stir it twice: 汤.") },
    { path: "pot.bin", encoding: "base64", content: Buffer.from([0, 255, 13, 10, 128]).toString("base64") },
    { path: "scripts/stir", executable: true },
  ]);
  expect((await ana("GET", `/skills/${(await ana("GET", "/mine/cake")).id}/review`)).history).toMatchObject([
    { event: "request", by: "ana" },
    { event: "analysed" },
    { event: "reject", by: "rita", reason: "Too sweet" },
  ]);
  const published = (await rita("GET", "/published")).items.toSorted((a, b) => a.version - b.version);
  expect(published).toMatchObject([
    { slug: "oven", approval: { by: "rita", readOnly: true, offline: true }, accepted: [expect.anything()] },
    { slug: "soup", version: 2, approval: { reason: "Still prints", readOnly: false }, accepted: [] },
  ]);

  const log = (await ada("GET", "/log?limit=500")).items;
  // The laptop of the samples logged in to the first.
  expect(log).toHaveLength({ sqlite: 40, postgres: 39 }[dialect]);
  expect(log.at(-1)).toMatchObject({ id: 1, actor: "ada", action: "user.create" });
  expect(log).toContainEqual(expect.objectContaining({ action: "team.withdraw", skill: "jam" }));

  await succeed(send(url, "POST", "/auth/token", { name: "rita", password: SECRETS.password, tokenName: "new" }));
  await rita("POST", `/skills/${soup.id}/review/approve`, { digest: soup.digest });
  expect(await ada("POST", `/skills/${soup.id}/publish`, { digest: soup.digest })).toMatchObject({ version: 3 });
});

it.for(DIALECTS)(
  "the %s sample of schema 3 opens with what was purged still gone, and takes more",
  async (dialect, context) => {
    const folder = join(SAMPLES, "../server-3");
    const tokens = JSON.parse(readFileSync(join(folder, "tokens.json"), "utf8"))[dialect];
    const { url, setupUrl } = await serverProcess(await sampleStorage(context, dialect, folder));
    expect(setupUrl).toBeUndefined();
    const [admin, ana, rita] = ["admin", "ana", "rita"].map(
      (name) => (method, path, body) => send(url, method, path, body, { authorization: `Bearer ${tokens[name]}` }),
    );

    const tea = await succeed(ana("GET", "/mine/tea"));
    expect(tea.purged).toMatchObject([{ number: 2 }]);
    expect(tea.versions.toSorted((a, b) => a.number - b.number)).toMatchObject([
      { number: 1, author: "ana", message: "First", state: "approved", served: true },
      { number: 3, message: "Third", state: "draft" },
    ]);
    expect((await succeed(ana("GET", `/skills/${tea.id}/files?version=1`))).files).toMatchObject([
      { path: "SKILL.md", content: expect.stringContaining("Brew it: 茶.") },
    ]);
    for (const gone of [`/skills/${tea.id}/files?version=2`, "/mine/jam"])
      expect((await ana("GET", gone)).status).toBe(404);
    expect((await succeed(rita("GET", "/published"))).items).toMatchObject([
      { slug: "tea", version: 1, approval: { by: "rita" } },
    ]);
    expect((await succeed(admin("GET", "/log"))).items.slice(0, 5).map(({ action }) => action)).toEqual([
      "skill.delete",
      "skill.create",
      "skill.save",
      "team.purge",
      "skill.purge",
    ]);

    await succeed(ana("POST", `/skills/${tea.id}/review/request`, { digest: tea.digest }));
    await succeed(admin("POST", `/skills/${tea.id}/purge`, { version: 3 }));
    expect((await succeed(ana("GET", "/mine/tea"))).purged).toHaveLength(2);
  },
);

it.for(DIALECTS)(
  "the %s sample of schema 4 opens with its scopes, rollback and large file",
  async (dialect, context) => {
    const folder = join(SAMPLES, "../server-4");
    const tokens = JSON.parse(readFileSync(join(folder, "tokens.json"), "utf8"))[dialect];
    const { url } = await serverProcess(await sampleStorage(context, dialect, folder));
    const [admin, agent, rita] = ["admin", "agent", "rita"].map(
      (name) => (method, path, body) => send(url, method, path, body, { authorization: `Bearer ${tokens[name]}` }),
    );

    expect(JSON.stringify(await succeed(admin("GET", "/webhook")))).toContain("127.0.0.1");
    await succeed(admin("DELETE", "/webhook"));
    expect((await succeed(admin("GET", "/users?login=sign-on"))).items).toMatchObject([{ name: "sol" }]);
    expect((await agent("GET", "/library")).status).toBe(403);
    const [tea] = (await succeed(agent("GET", "/published"))).items;
    expect(tea).toMatchObject({ slug: "tea", version: 3 });
    expect(await succeed(admin("GET", `/skills/${tea.id}/raw?path=leaves.txt`))).toBe("leaf\n".repeat(210_000));

    await succeed(
      rita("POST", `/skills/${tea.id}/review/reject`, { digest: tea.digest, reason: "Stale", revoke: true }),
    );
    expect((await succeed(agent("GET", "/published"))).items).toEqual([]);
  },
);

it("the sample login opens the sample server, and finds its synced skills up to date", async (context) => {
  const { url } = await serverProcess({ dataDir: (await sampleStorage(context, "sqlite")).dataDir });
  expect(await sampleMachine(url).json(["sync"])).toMatchObject({ url, total: 2, changes: [] });
});

describe("a database is refused with a fix, and left as it is", () => {
  const TOO_NEW = /schema version 1000.*Upgrade skillyard-server/s;

  it("when SQLite has a migration that is not known", async (context) => {
    const storage = await sampleStorage(context, "sqlite");
    const Database = createRequire(new URL("../apps/server/package.json", import.meta.url))("libsql");
    const database = new Database(storage.file);
    database.exec(`${NEWER}; PRAGMA wal_checkpoint(TRUNCATE)`);
    database.close();
    // The driver may hold its file until the garbage is collected.
    const dataDir = tempFolder({ "skillyard.db": readFileSync(storage.file) });
    expect(await refusalOf({ dataDir })).toMatch(TOO_NEW);
    expect(readFileSync(join(dataDir, "skillyard.db")).equals(readFileSync(storage.file))).toBe(true);
  });

  it("when PostgreSQL has one", async (context) => {
    const { databaseUrl } = await sampleStorage(context, "postgres");
    await query(databaseUrl, NEWER);
    const everything = `select table_schema, table_name,
      query_to_xml(format('select * from %I.%I', table_schema, table_name), false, false, '')::text
      from information_schema.tables where table_schema not in ('pg_catalog', 'information_schema') order by 1, 2`;
    const before = await query(databaseUrl, everything);
    expect(await refusalOf({ databaseUrl })).toMatch(TOO_NEW);
    expect(await query(databaseUrl, everything)).toEqual(before);
  });

  it("when SQLite's file is cut short", async (context) => {
    const { dataDir, file } = await sampleStorage(context, "sqlite");
    truncateSync(file, 50_000);
    const before = readFileSync(file);
    expect(await refusalOf({ dataDir })).toMatch(/cannot be opened.*restore it from a backup/s);
    expect(readFileSync(file).equals(before)).toBe(true);
  });
});
