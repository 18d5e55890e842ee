import { expect, it } from "vitest";
import { DIALECTS, needsPostgres, succeed } from "../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../test/team-skills.js";

it.for(DIALECTS)("tells each user what needs them, until it is dealt with (%s)", async (dialect, context) => {
  needsPostgres(context, dialect);
  const team = await skillTeam({ dialect });
  const { admin, author, member, reviewer, second, get, step, create, save, submit, approve, publish } = team;
  const needs = async (who) =>
    Object.entries(await get(who, "/home")).flatMap(([group, { items }]) =>
      items.map(({ name, version }) => `${group} ${name} ${version}`),
    );
  const dismiss = (who, { skillId, mark }) => who.request("POST", "/home/dismiss", { skillId, mark });

  const first = await create();
  expect(await needs(author)).toEqual([]);
  await submit(first);
  await submit(await create(skillFiles("jam"), reviewer), reviewer);
  expect(await needs(author)).toEqual(["requested tea 1"]);
  expect(await needs(reviewer)).toEqual(["toReview tea 1", "requested jam 1"]);
  expect(await needs(second)).toEqual(["toReview tea 1", "toReview jam 1"]);
  expect([await needs(admin), await needs(member)]).toEqual([[], []]);

  await succeed(step(reviewer, "reject", first, { reason: "Too weak" }));
  expect(await needs(second)).toEqual(["toReview jam 1"]);
  const mended = await save(first, skillFiles("tea", "Brew it longer."));
  const [rejection] = (await get(author, "/home")).rejected.items;
  expect(rejection).toMatchObject({ version: 1, newest: 2, by: "rita", reason: "Too weak" });
  expect(await failureOf(dismiss(member, rejection))).toBe("404 skill-not-found");
  await submit(mended);
  expect(await needs(author)).toEqual(["requested tea 2"]);

  await succeed(step(reviewer, "approve", mended));
  // From a page that still shows the rejection.
  await succeed(dismiss(author, rejection));
  await save(mended, skillFiles("private-name", "A draft."));
  expect([await needs(author), await needs(admin)]).toEqual([["approved tea 2"], ["toPublish tea 2"]]);
  expect((await get(admin, "/home")).toPublish.items[0]).not.toHaveProperty("newest");

  const [approval] = (await get(author, "/home")).approved.items;
  for (const _ of ["once", "twice"]) await succeed(dismiss(author, approval));
  expect([await needs(author), await needs(admin)]).toEqual([[], ["toPublish tea 2"]]);
  await succeed(admin.request("POST", `/skills/${first.id}/publish`, { digest: mended.digest }));
  expect(await needs(admin)).toEqual([]);

  // An approval that was passed over is ready again once its skill falls back to it.
  const other = await create(skillFiles("mate"));
  await approve(other);
  const newer = await save(other, skillFiles("mate", "Newer."));
  await publish(newer);
  expect(await needs(admin)).toEqual([]);
  await succeed(step(reviewer, "reject", newer, { reason: "Bitter", revoke: true }));
  expect(await needs(admin)).toEqual(["toPublish mate 1"]);
  expect(await needs(author)).toEqual(["revoked mate 2", "approved mate 1"]);
  await create(skillFiles("private"), member);
  expect(await needs(admin)).toEqual(["toPublish mate 1"]);
  await succeed(author.request("DELETE", `/skills/${other.id}`));
  expect(await needs(admin)).toEqual([]);

  await succeed(step(reviewer, "reject", mended, { reason: "Scalds", revoke: true }));
  expect(await needs(author)).toEqual(["revoked tea 2"]);
  await succeed(author.request("DELETE", `/skills/${first.id}`));
  expect(await needs(author)).toEqual([]);

  // The revocation of an earlier version is news too, until the next request.
  const old = await create(skillFiles("chai"));
  await publish(old);
  const current = await save(old, skillFiles("chai", "Newer."));
  await publish(current);
  await succeed(step(reviewer, "reject", old, { reason: "Leaks", revoke: true }));
  expect((await get(author, "/home")).revoked.items).toMatchObject([{ version: 1, by: "rita", reason: "Leaks" }]);
  await publish(await save(current, skillFiles("chai", "Mended.")));
  expect(await needs(author)).toEqual([]);

  // An author's copy hides what the team goes back to, until they have seen that.
  const chai = await succeed(admin.request("POST", `/skills/${old.id}/publish`, { digest: current.digest }));
  expect([await needs(author), await needs(member)]).toEqual([["hiding chai 4"], []]);
  await succeed(dismiss(author, (await get(author, "/home")).hiding.items[0]));
  expect(await needs(author)).toEqual([]);
  const fork = await succeed(member.request("POST", `/skills/${chai.id}/fork`));
  await succeed(admin.request("POST", `/skills/${chai.id}/rollback`, { version: 3 }));
  expect([await needs(author), await needs(member)]).toEqual([[], ["hiding chai 5"]]);
  await save(fork, skillFiles("chai", "My own."), member);
  expect(await needs(member)).toEqual([]);

  for (let n = 0; n < 11; n++) await succeed(step(author, "request", await create(skillFiles(`tea-${n}`))));
  const { items, total } = (await get(reviewer, "/home")).toReview;
  expect([items.length, items[0].name, total]).toEqual([10, "tea-0", 11]);
});
