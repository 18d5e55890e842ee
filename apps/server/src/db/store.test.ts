import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, test, vi } from "vitest";
import { tempFolder } from "../../../../test/folders.js";
import { query } from "../../../../test/postgres.js";
import { DIALECTS, needsPostgres, tempStorage } from "../../../../test/server.js";
import { proxyDatabase } from "../../../../test/tcp-proxy.js";
import { eventually, storeAt } from "../fixtures/stores.js";
import { MIGRATIONS, migrate } from "./migrations.js";
import { isOutage } from "./outage.js";

const put = (name, value) => (trx) =>
  trx
    .insertInto("settings")
    .values({ name, value })
    .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
    .execute();
const get = async (db, name) =>
  (await db.selectFrom("settings").select("value").where("name", "=", name).executeTakeFirst())?.value;

async function increment(trx) {
  const count = Number((await get(trx, "count")) ?? 0);
  await setTimeout(1);
  await put("count", String(count + 1))(trx);
}

function heard(store, topic) {
  const listener = vi.fn();
  return Object.assign(listener, { stop: store.subscribe(topic, listener) });
}

describe.for(DIALECTS)("on %s", (dialect) => {
  async function fresh(context) {
    needsPostgres(context, dialect);
    const storage = await tempStorage(dialect);
    return { storage, store: await storeAt(storage) };
  }

  test("a write is announced before it resolves, to its topic's subscribers, and outlasts the store", async (context) => {
    const { store, storage } = await fresh(context);
    store.subscribe("skills", () => JSON.parse("{"));
    const [skills, people, gone] = [heard(store, "skills"), heard(store, "people"), heard(store, "skills")];
    gone.stop();
    await store.write("skills", put("tea", "绿茶"));
    expect([skills, people, gone].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
    await store.close();
    expect(store.isUp()).toBe(false);
    expect(await get((await storeAt(storage)).db, "tea")).toBe("绿茶");
  });

  test("a write that fails leaves and announces nothing, and is no outage", async (context) => {
    const { store } = await fresh(context);
    const skills = heard(store, "skills");
    const error = await store
      .write("skills", (trx) => put("tea", "green")(trx).then(() => sql`select nothing`.execute(trx)))
      .catch((thrown) => thrown);
    expect([error.message, isOutage(error)]).toEqual([expect.stringContaining("nothing"), false]);
    expect(await get(store.db, "tea")).toBeUndefined();
    expect(skills).not.toHaveBeenCalled();
  });

  test("a read does not wait for a write that is under way, and sees nothing of it", async (context) => {
    const { store } = await fresh(context);
    const seen = await store.write(undefined, (trx) => put("tea", "green")(trx).then(() => get(store.db, "tea")));
    expect([seen, await get(store.db, "tea")]).toEqual([undefined, "green"]);
  });

  test("writers take turns", async (context) => {
    const { store } = await fresh(context);
    await Promise.all(Array.from({ length: 30 }, () => store.write(undefined, increment)));
    expect(await get(store.db, "count")).toBe("30");
  });

  test("an upgrade happens wholly or not at all, and an older server then refuses the database", async (context) => {
    const { store, storage } = await fresh(context);
    const addTable = (trx) => sql`create table teas (name text)`.execute(trx);
    await expect(migrate(store, [...MIGRATIONS, addTable, addTable])).rejects.toThrow("already exists");
    await migrate(store, [...MIGRATIONS, addTable]);
    await migrate(store, [...MIGRATIONS, addTable]);
    await store.close();
    await expect(storeAt(storage)).rejects.toMatchObject({
      code: "schema-too-new",
      message: expect.stringContaining(`version ${MIGRATIONS.length + 1}`),
    });
  });
});

describe("SQLite", () => {
  test("is private and durable", async () => {
    const dataDir = join(tempFolder(), "new folder");
    const { db } = await storeAt({ dataDir });
    const modes = [".", ...readdirSync(dataDir)].map((name) => [name, statSync(join(dataDir, name)).mode & 0o777]);
    expect(Object.fromEntries(modes)).toEqual({
      ".": 0o700,
      "server.lock": 0o600,
      "skillyard.db": 0o600,
      "skillyard.db-shm": 0o600,
      "skillyard.db-wal": 0o600,
    });
    const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`.execute(db);
    expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2, foreign_keys: 1 }]);
  });

  test("refuses a folder that another store has open", async () => {
    const storage = await tempStorage();
    await storeAt(storage);
    await expect(storeAt(storage)).rejects.toMatchObject({ code: "data-dir-in-use" });
  });

  test("leaves a file that is no database as it is", async () => {
    const text = "These are my notes.\n".repeat(100);
    const dataDir = tempFolder({ "skillyard.db": text });
    await expect(storeAt({ dataDir })).rejects.toMatchObject({ code: "database-unreadable" });
    expect(readFileSync(join(dataDir, "skillyard.db"), "utf8")).toBe(text);
  });
});

describe("PostgreSQL", () => {
  test("replicas that start together migrate once, and write in turn", async (context) => {
    needsPostgres(context);
    const storage = await tempStorage("postgres");
    const stores = await Promise.all([1, 2, 3].map(() => storeAt(storage)));
    await Promise.all(Array.from({ length: 30 }, (_, i) => stores[i % 3].write(undefined, increment)));
    expect(await get(stores[0].db, "count")).toBe("30");
    expect((await sql`select * from migrations`.execute(stores[0].db)).rows).toHaveLength(MIGRATIONS.length);
  });

  test("each replica hears of a commit once, and never of a rollback", async (context) => {
    needsPostgres(context);
    const storage = await tempStorage("postgres");
    const [one, two] = [await storeAt(storage), await storeAt(storage)];
    const skills = [heard(one, "skills"), heard(two, "skills")];
    await expect(one.write("skills", () => Promise.reject(new Error("no")))).rejects.toThrow("no");
    await one.write("skills", put("tea", "green"));
    // Announcements come in order, so this one is heard last.
    const people = heard(one, "people");
    await two.write("people", put("tea", "black"));
    await eventually(() => [people, ...skills].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1]);
  });

  test("connections that the database ends, as it does to restart, are made again", async (context) => {
    needsPostgres(context);
    const { databaseUrl } = await tempStorage("postgres");
    const store = await storeAt({ databaseUrl });
    const skills = heard(store, "skills");
    const others = "pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()";
    const lost = store.write(undefined, () =>
      query(databaseUrl, `select pg_terminate_backend(pid, 5000) from ${others}`),
    );
    expect(await lost.catch(isOutage)).toBe(true);
    await eventually(() => skills.mock.calls.length).toBe(1);
    await store.write(undefined, increment);
    expect(await get(store.db, "count")).toBe("1");
  });

  test.for(["cut", "freeze"])("after a %s, a write fails, and what was missed is announced", async (fault, context) => {
    needsPostgres(context);
    const proxy = await proxyDatabase((await tempStorage("postgres")).databaseUrl);
    const store = await storeAt({ databaseUrl: proxy.url });
    const skills = heard(store, "skills");
    const lost = store.write(undefined, async (trx) => {
      await put("tea", "green")(trx);
      proxy[fault]();
      await setTimeout(20);
    });
    expect(await lost.catch(isOutage)).toBe(true);
    await eventually(store.isUp).toBe(false);
    expect(await get(store.db, "tea").catch(isOutage)).toBe(true);

    proxy.restore();
    await eventually(store.isUp).toBe(true);
    expect(skills).toHaveBeenCalledOnce();
    await store.write(undefined, increment);
    expect([await get(store.db, "tea"), await get(store.db, "count")]).toEqual([undefined, "1"]);
  });
});
