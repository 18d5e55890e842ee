import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, onTestFinished, test } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { bareServer, DIALECTS, needsPostgres } from "../../../../test/server.js";
import { eventually } from "../fixtures/stores.js";
import { servingTeam } from "./fixtures/team.js";
import { createMcpEndpoint } from "./mcp.js";
import { createViews } from "./views.js";

const skill = (name) => ({ "SKILL.md": skillText(name) });

test.for(DIALECTS)(
  "on %s, a private save costs others one row, and an idle user keeps nothing old",
  async (dialect, task) => {
    needsPostgres(task, dialect);
    const team = await servingTeam({ dialect });
    const { ana, bo, admin, create, publish } = team;
    await publish(skill("tea"));
    await create(skill("notes"), bo);

    const { context } = dialect === "postgres" ? await bareServer(team.storage) : team;
    const rows = [];
    const db = context.store.db.withPlugin({
      transformQuery: ({ node }) => node,
      async transformResult({ result }) {
        rows.push(...result.rows);
        return result;
      },
    });
    const counted = { ...context, store: { ...context.store, db } };
    const views = createViews(counted, () => undefined);
    const endpoint = createMcpEndpoint(counted, views, undefined);
    onTestFinished(async () => void [endpoint.close(), await views.close()]);
    async function use({ user }) {
      const { runtime } = await views.of(user);
      await runtime.forModel().resolve("make some tea");
      return (await runtime.servable()).filter(({ tier }) => tier !== "core").map(({ name }) => name);
    }
    expect([await use(bo), await use(ana)]).toEqual([["notes", "tea"], ["tea"]]);
    const before = new WeakRef((await views.of(bo.user)).tiers[1].shelved);

    rows.length = 0;
    await create(skill("mint"));
    await eventually(() => use(bo).then(() => rows)).toEqual([{ owner: ana.user.id, number: expect.any(Number) }]);
    expect((await views.of(bo.user)).tiers[1].shelved === before.deref()).toBe(true);
    expect(await use(ana)).toEqual(["mint", "tea"]);

    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "resources/list" });
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    const answer = await endpoint.answer(
      bo.user,
      new Request("http://localhost/mcp", { method: "POST", headers, body }),
    );
    expect(await answer.text()).toContain("skill://tea/");
    const old = new WeakRef(before.deref()[0].skill);
    await publish({ "SKILL.md": skillText("tea", { body: "Another." }) });
    await eventually(async () => (await views.of(admin.user)).tiers[1].shelved[0].skill.body).toContain("Another.");
    await use(admin);
    setFlagsFromString("--expose-gc");
    await setImmediate();
    runInNewContext("gc")();
    expect([before, old].map((kept) => kept.deref() !== undefined)).toEqual([false, false]);
  },
);
