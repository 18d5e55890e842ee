import { sql } from "kysely";
import { expect, it } from "vitest";
import { DIALECTS, needsPostgres, succeed } from "../../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../../test/team-skills.js";
import { migrateDoubledNames } from "../storage/doubled-names.js";

it.for(DIALECTS)("shows admins the names that earlier renames doubled, and ends that (%s)", async (dialect, test) => {
  needsPostgres(test, dialect);
  const { admin, author, member, context, create, save, approve, get } = await skillTeam({ dialect });
  // Keeping the old name is what a publication did before.
  async function publishAs(skill, ...names) {
    for (const name of names) {
      skill = await save(skill, skillFiles(name));
      await approve(skill);
      await succeed(admin.request("POST", `/skills/${skill.id}/publish`, { digest: skill.digest, keepOld: true }));
    }
    return skill;
  }
  const renamed = await publishAs(await create(), "tea", "chai");
  await succeed(author.request("DELETE", `/skills/${renamed.id}`));
  await publishAs(await create(skillFiles("chai")), "chai", "mate");
  await save(await publishAs(await create(skillFiles("jam")), "jam"), skillFiles("private-name"));
  await context.store.write(undefined, async (trx) => {
    await sql`drop table doubled_names`.execute(trx);
    await migrateDoubledNames(trx);
  });

  const doubled = async (who = admin) => (await get(who, "/home")).doubled.items;
  const [chai, tea, ...more] = await doubled();
  expect([chai, tea, more]).toMatchObject([
    { former: { slug: "chai" }, successor: { slug: "mate" } },
    { former: { slug: "tea" }, successor: { slug: "chai" } },
    [],
  ]);
  expect(await doubled(member)).toEqual([]);

  const decide = ({ former, successor }, choices = {}, who = admin) =>
    who.request("POST", `/skills/${former.id}/doubled`, { successorId: successor.id, ...choices });
  expect(await failureOf(decide(tea, {}, member))).toBe("403 forbidden");
  expect(await failureOf(decide(tea, { preview: "stale" }))).toBe("409 preview-changed");
  await succeed(decide(chai, { preview: (await get(admin, `/skills/${chai.former.id}/preview?action=withdraw`)).id }));
  expect(await failureOf(decide(tea))).toBe("409 not-doubled");
  const left = { former: tea.former, successor: chai.successor };
  expect(await doubled()).toEqual([left]);
  await succeed(decide(left, { keepOld: true }));
  expect(await doubled()).toEqual([]);
  expect((await get(member, "/published")).items.map(({ slug }) => slug)).toEqual(["jam", "mate", "tea"]);
  expect((await get(admin, "/withdrawn")).items).toMatchObject([{ slug: "chai", successor: { slug: "mate" } }]);
});
