import { beforeEach, describe, expect, it } from "vitest";
import { DIALECTS, needsPostgres, succeed } from "../../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../../test/team-skills.js";

const filesOf = (body: string, executable?: boolean) => [
  ...skillFiles("tea", body),
  ...(executable === undefined ? [] : [{ path: "run.sh", content: "echo tea\n", executable }]),
];

describe.each(DIALECTS)("saves from two places on %s", { timeout: 90_000 }, (dialect) => {
  beforeEach((context) => needsPostgres(context, dialect));

  async function start(executable: boolean) {
    const { author, create, get } = await skillTeam({ dialect });
    const { id, digest } = await create(filesOf("Brew.", executable));
    const path = `/skills/${id}`;
    const put = (files, baseVersion?: number) =>
      author.request("PUT", path, { files, baseDigest: digest, baseVersion });
    return { author, get, path, put };
  }

  it.each([true, false])("keeps a change to executable alone, from %s", async (was) => {
    const { author, get, path, put } = await start(was);
    await succeed(put(filesOf("Brew.", !was)));
    for (const base of [1, 99, undefined]) expect(await failureOf(put(filesOf("Stir.", was), base))).toBe("409 stale");
    expect((await put(filesOf("Stir.", was))).body.error).toMatchObject({
      message: expect.stringContaining('"run.sh" is executable'),
      fix: expect.stringContaining('"baseVersion": 2'),
    });
    expect(await get(author, path)).toMatchObject({ version: 2, files: [{}, { executable: !was }] });
    expect(await succeed(put(filesOf("Stir.", was), 2))).toMatchObject({
      version: 3,
      files: [{}, { executable: was }],
    });
  });

  it("deletes or withdraws only the version that was seen", async () => {
    const { admin, author, create, get, publish } = await skillTeam({ dialect });
    const first = await create(filesOf("Brew."));
    const team = await publish(first);
    await publish(
      await succeed(
        author.request("PUT", `/skills/${first.id}`, { files: filesOf("Stir."), baseDigest: first.digest }),
      ),
    );
    expect(await failureOf(admin.request("DELETE", `/skills/${first.id}?baseVersion=1`))).toBe("403 forbidden");
    for (const [user, { id }] of [
      [author, first],
      [admin, team],
    ]) {
      expect(await failureOf(user.request("DELETE", `/skills/${id}?baseVersion=1`))).toBe("409 stale");
      expect((await get(author, `/skills/${id}`)).version).toBe(2);
      await succeed(user.request("DELETE", `/skills/${id}?baseVersion=2`));
      expect((await author.request("GET", `/skills/${id}`)).status).toBe(404);
    }
  });

  it("takes a digest alone for a save that undoes nothing", async () => {
    const { put } = await start(false);
    await succeed(put(filesOf("Brew.", true)));
    expect((await succeed(put(filesOf("Stir.", true)))).version).toBe(3);
  });

  it("takes a save again whose answer was lost, and one over a version that was rolled back to", async () => {
    const { author, path, put } = await start(false);
    for (const _ of ["first", "again"]) expect((await succeed(put(filesOf("Stir."), 1))).version).toBe(2);
    await succeed(author.request("POST", `${path}/rollback`, { version: 1 }));
    expect((await succeed(put(filesOf("Pour."), 1))).version).toBe(4);
  });
});
