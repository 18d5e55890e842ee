import fc from "fast-check";
import { sql } from "kysely";
import { beforeEach, describe, expect, it } from "vitest";
import { bareServer, DIALECTS, needsPostgres, succeed, tempStorage } from "../../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../../test/team-skills.js";
import { MIGRATIONS, migrate } from "../../db/migrations.js";
import { openPostgres } from "../../db/postgres.js";
import { openSqlite } from "../../db/sqlite.js";
import { logger } from "../../fixtures/stores.js";

/** A team, with each change that can be previewed. */
async function previewingTeam(options = {}) {
  const team = await skillTeam(options);
  const { admin, reviewer, member, get } = team;
  const actor = (action) => (action === "revoke" ? reviewer : admin);
  const preview = (action, { id, version }, more = "") =>
    actor(action).request("GET", `/skills/${id}/preview?action=${action}&version=${version}${more}`);
  function act(action, { id, version, digest }, more = {}, who = actor(action)) {
    if (action === "withdraw") return who.request("DELETE", `/skills/${id}?${new URLSearchParams(more)}`);
    const route = action === "revoke" ? "review/reject" : action;
    return who.request("POST", `/skills/${id}/${route}`, { version, digest, revoke: true, reason: "Broken", ...more });
  }
  const served = async () => (await get(member, "/published?limit=500")).items;
  return { ...team, preview, act, served };
}

describe("what a team is served", { timeout: 120_000 }, () => {
  it("is never what was rolled back from, and is said beforehand", async () => {
    const team = await previewingTeam();
    const { admin, author, member, reviewer, create, save, approve, publish, get, preview, act, served } = team;
    const first = await create();
    await publish(first);
    const broken = await save(first, skillFiles("tea", "Broken."));
    const tea = await publish(broken, { offline: true });
    const one = { ...tea, version: 1, digest: first.digest };
    expect(await succeed(preview("rollback", one))).toMatchObject({
      effects: [{ team: "tea", before: { version: 2 }, after: { version: 3, sameAs: 1, termsText: "" } }],
      warnings: [expect.stringMatching(/terms change.*without network.*the defaults/)],
    });
    await succeed(act("rollback", one));
    expect((await succeed(preview("publish", broken))).warnings).toEqual([
      "This was published before, as version 2.",
      "The team had this content before, and was rolled back from it.",
    ]);
    expect((await succeed(preview("publish", first))).warnings).toEqual([expect.stringContaining("already gets")]);

    const { effects } = await succeed(preview("revoke", one));
    expect(effects).toEqual([{ team: "tea", before: expect.objectContaining({ version: 3 }) }]);
    await succeed(act("revoke", one));
    expect(await served()).toEqual([]);
    const revocation = { by: "rita", reason: "Broken" };
    expect((await get(author, "/mine/tea")).versions[1]).toMatchObject({ state: "rejected", revocation });
    const ended = await get(author, `/skills/${first.id}/review?version=1`);
    expect([ended.revocation, ended.history.at(-1)]).toMatchObject([revocation, { event: "reject", revoked: true }]);
    expect((await act("revoke", one)).body.error.message).toContain("rita has revoked");
    expect(await failureOf(member.request("GET", `/skills/${tea.id}`))).toBe("404 skill-not-found");
    expect((await get(admin, "/withdrawn?q=TE")).items).toMatchObject([{ id: tea.id, cause: "revoked" }]);

    // An older version that the team never had is a rollback too.
    const older = await save(broken, skillFiles("tea", "Older."));
    await approve(older);
    const newer = await save(older, skillFiles("tea", "Newer."));
    await publish(newer);
    expect((await succeed(preview("publish", older))).warnings).toContainEqual(
      expect.stringContaining("older than ann's"),
    );
    await succeed(act("publish", older));
    await succeed(act("revoke", older));
    expect(await served()).toEqual([]);

    await succeed(act("rollback", first, {}, author));
    expect((await get(author, "/mine/tea")).versions[0]).toMatchObject({ served: true, digest: first.digest });

    await succeed(act("rollback", tea));
    for (const part of ["", "/files", "/review", "/compare", "/archive", "/text", "/raw", "/preview"]) {
      const path = `/skills/${tea.id}${part}?version=1&path=SKILL.md&action=revoke`;
      expect(await failureOf(member.request("GET", path)), part).toBe("404 skill-not-found");
      expect((await reviewer.request("GET", path)).status, part).not.toBe(404);
    }
    expect(await failureOf(member.request("GET", `/skills/${tea.id}/compare?base=3`))).toBe("404 skill-not-found");
    expect(await get(member, `/skills/${tea.id}`)).toMatchObject({ version: 6, revoked: [5, 3, 1] });

    // A withdrawn skill opens at what the team had, and not at a newer version that was revoked.
    const last = await save(first, skillFiles("tea", "Last."));
    await publish(last);
    await succeed(act("revoke", last));
    await succeed(act("withdraw", tea));
    expect(await get(admin, `/skills/${tea.id}`)).toMatchObject({ version: 6, current: 6 });
    expect((await get(author, "/library?state=rejected")).items).toMatchObject([{ revocation }]);
    expect((await team.submit(last)).rejection).toMatchObject({ ...revocation, revoked: true });
  });

  it("has one name after a rename, by whoever makes it, and a way back", async () => {
    const team = await previewingTeam();
    const { admin, member, reviewer, create, save, submit, step, approve, publish, get, preview, act } = team;
    const names = async () => (await team.served()).map(({ slug }) => slug);
    const first = await create();
    const tea = await publish(first, { readOnly: true });
    const fork = await save(
      await succeed(member.request("POST", `/skills/${tea.id}/fork`)),
      skillFiles("chai"),
      member,
    );
    expect(await submit(fork, member)).toMatchObject({ offered: { readOnly: true }, bases: [{ skillId: tea.id }] });
    await succeed(step(reviewer, "approve", fork));
    const chai = await succeed(act("publish", fork));
    expect(await team.served()).toMatchObject([{ slug: "chai", approval: { readOnly: true } }]);
    const gone = { cause: "renamed", successor: { id: chai.id } };
    expect((await get(admin, "/withdrawn")).items).toMatchObject([{ slug: "tea", ...gone }]);
    expect((await get(admin, `/skills/${tea.id}`)).unserved).toMatchObject(gone);

    const stale = await save(first, skillFiles("tea", "Still under the old name."));
    expect((await approve(stale)).warnings).toEqual([expect.stringContaining("has moved on")]);
    await succeed(act("publish", stale));
    expect(await names()).toEqual(["tea"]);
    await succeed(act("rollback", chai, { keepOld: true }));
    expect(await names()).toEqual(["chai", "tea"]);

    const onto = await save(stale, skillFiles("chai", "Another."));
    await approve(onto);
    expect(await succeed(preview("publish", onto))).toMatchObject({
      effects: [{ team: "chai", after: { author: "ann" } }, { team: "tea" }],
      warnings: [expect.stringContaining("not made from it"), expect.stringContaining("renames")],
    });
    await succeed(act("publish", onto));
    expect(await team.served()).toMatchObject([{ slug: "chai", digest: onto.digest }]);

    await succeed(act("withdraw", chai));
    const mate = await publish(await save(onto, skillFiles("mate")));
    expect((await succeed(preview("rollback", chai))).effects).toMatchObject([{ team: "chai" }, { team: mate.slug }]);
    await succeed(act("rollback", chai));
    expect(await names()).toEqual(["chai"]);
  });
});

describe.each(DIALECTS)("what a team is served on %s", { timeout: 120_000 }, (dialect) => {
  beforeEach((context) => needsPostgres(context, dialect));

  it("is not changed by a confirmation whose preview another has overtaken, on any replica", async () => {
    const team = await previewingTeam({ dialect });
    const { admin, create, save, approve, publish, preview, act, served } = team;
    const other = admin.at((dialect === "postgres" ? await bareServer(team.storage) : team).url);
    const first = await create();
    const one = await publish(first);
    const second = await save(first, skillFiles("tea", "Two."));
    const two = await publish(second);
    const third = await save(second, skillFiles("tea", "Three."));
    await approve(third);
    const changes = Object.entries({ publish: third, rollback: one, revoke: two, withdraw: two, purge: two });
    const seen = {};
    for (const [action, at] of changes) seen[action] = { preview: (await succeed(preview(action, at))).id };

    const race = await Promise.all([act("publish", third, seen.publish), act("rollback", one, seen.rollback, other)]);
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    for (const [action, at] of changes)
      expect(await failureOf(act(action, at, seen[action])), action).toBe("409 preview-changed");
    expect(await served()).toMatchObject([{ version: 3 }]);
    await succeed(act("withdraw", two, { preview: (await succeed(preview("withdraw", two))).id }, other));
    expect((await team.get(admin, "/withdrawn")).items).toMatchObject([{ slug: "tea", cause: "withdrawn" }]);
  });

  it("follows the rollbacks that a database of before only shows in its histories", async () => {
    const { databaseUrl, dataDir } = await tempStorage(dialect);
    const store = databaseUrl ? await openPostgres(databaseUrl, logger) : openSqlite(dataDir, logger);
    await migrate(store, MIGRATIONS.slice(0, 3));
    // Each letter is a content. A capital one is approved, and a "<" marks an owner's rollback.
    const histories = {
      "team revoked": ["a B a", 2, null],
      "team deep": ["A b C b", 3, 1],
      "team forward": ["D E D E", 4, 4],
      "team plain": ["F G h", 2, 2],
      "personal source": ["j K", 2, 2],
      "team older": ["K j", 1, null],
      "personal back": ["m N <m", 2, 3],
      "personal retyped": ["p Q p", 2, 2],
    };
    for (const [id, [history, servedBefore]] of Object.entries(histories)) {
      const [tier] = id.split(" ");
      const contents = history.split(" ");
      await sql`insert into skills (id, tier, owner, slug, newest, state, served, servable_from, revision, updated_at)
        values (${id}, ${tier}, ${tier === "team" ? null : "ann"}, ${id}, ${contents.length}, 'rejected', ${servedBefore}, 1, 1, '')`.execute(
        store.db,
      );
      for (const [index, content] of contents.entries()) {
        const digest = content.at(-1).toLowerCase();
        const state = /[A-Z]/.test(content) ? "approved" : "rejected";
        const message = content.startsWith("<") ? "Rolled back to version 1" : "";
        await sql`insert into skill_versions (skill_id, number, digest, name, slug, author, message, listing, created_at)
          values (${id}, ${index + 1}, ${digest}, ${id}, ${id}, 'ann', ${message}, '[]', '')`.execute(store.db);
        await sql`insert into skill_reviews (skill_id, digest, state, review, requested_at)
          values (${id}, ${digest}, ${state}, ${JSON.stringify({ state })}, '') on conflict do nothing`.execute(
          store.db,
        );
      }
    }
    await migrate(store);
    const rows = await store.db.selectFrom("skills").select(["id", "served", "state"]).execute();
    await store.close();
    expect(Object.fromEntries(rows.map(({ id, served }) => [id, served]))).toEqual(
      Object.fromEntries(Object.entries(histories).map(([id, [, , served]]) => [id, served])),
    );
    expect(rows.find(({ id }) => id === "team plain").state).toBe("approved");
  });
});

it("whatever admins and reviewers do, the preview comes true and nothing left behind returns", async () => {
  const { admin, member, create, save, approve, get, preview, act, served } = await previewingTeam();
  const actions = ["publish", "publish", "publish", "publish", "rollback", "rollback", "revoke", "withdraw", "purge"];
  const steps = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat()), { minLength: 16, maxLength: 16 });
  const done = new Set();
  let run = 0;

  async function check(sequence) {
    const prefix = `run${++run}-`;
    const own = [];
    for (const [index, name] of ["tea", "tea", "tea", "chai", "chai"].entries()) {
      const files = skillFiles(prefix + name, `Step ${index}.`);
      own.push(await (index === 0 ? create(files) : save(own.at(-1), files)));
      await approve(own.at(-1));
    }
    const ours = async () => (await served()).filter(({ slug }) => slug.startsWith(prefix));
    const published = [];
    const barred = new Set();
    const age = (digest) => own.findIndex((each) => each.digest === digest);

    for (const [action, pick] of sequence) {
      const pool = action === "publish" ? own : published;
      const at = pool[pick % pool.length];
      const shown = at && (await preview(action, at));
      if (shown?.status !== 200) continue;
      const [before] = await ours();
      const result = await succeed(act(action, at, { preview: shown.body.id }));
      done.add(action);
      const [now, ...others] = await ours();

      expect(others).toEqual([]);
      for (const { team, after } of shown.body.effects.filter(({ team }) => team))
        expect(now?.slug === team ? now.version : undefined).toBe(after?.version);
      if (action === "publish" || action === "rollback") {
        expect(now.digest).toBe(at.digest);
        if (before && (action === "rollback" || age(at.digest) < age(before.digest))) {
          const wentBack = action === "publish" || before.slug !== now.slug || at.version < before.version;
          if (
            wentBack &&
            !published.some((each) => each.id === at.id && each.digest === at.digest && each.version > before.version)
          )
            barred.add(before.digest);
        }
        barred.delete(at.digest);
        published.push(result);
      } else if (action === "withdraw") {
        for (const each of published) if (each.id === at.id) barred.add(each.digest);
      } else barred.add(at.digest);

      if (!now) continue;
      expect([...barred]).not.toContain(now.digest);
      const seen = await get(member, `/skills/${now.id}`);
      expect(seen).toMatchObject({ version: now.version, state: "approved" });
      expect(seen.versions.filter(({ state }) => state !== "approved")).toEqual([]);
      expect((await get(admin, "/withdrawn")).items.map(({ id }) => id)).not.toContain(now.id);
    }
  }
  await fc.assert(fc.asyncProperty(steps, check), {
    seed: 7,
    numRuns: 4,
    endOnFailure: true,
  });
  expect(done.size).toBe(5);
}, 240_000);
