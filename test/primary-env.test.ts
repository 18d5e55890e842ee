import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createHost } from "../packages/eligibility/src/index.js";
import { logIn, syncSkills } from "../packages/team/src/index.js";
import { skillText, type Tree } from "./folders.js";
import { serve } from "./loopback.js";
import { yard } from "./runtime.js";
import { skillTeam } from "./team-skills.js";

const filesFor = (url: string) => ({
  "SKILL.md": skillText("tea", { openclaw: { primaryEnv: "TEA_TOKEN" } }),
  "openapi.json": JSON.stringify({ openapi: "3.1.0", servers: [{ url }], paths: { "/t": { get: {} } } }),
});

async function laptop(tree: Tree = {}) {
  const made = await yard(tree, { host: createHost({ env: { TEA_TOKEN: "hush" } }) });
  const { runtime, home } = made;
  onTestFinished(runtime.close);
  const reviews = await runtime.reviews();
  const stateDir = join(home, ".skillyard");
  return {
    ...made,
    reviews,
    stateDir,
    approve: async (terms = {}) => reviews.approve("tea", { ...terms, digest: (await runtime.inspect("tea")).digest }),
    /** Leaves the file as the releases wrote it whose reviews did not show the variable. */
    age(file: string): void {
      const stored = JSON.parse(readFileSync(join(stateDir, file), "utf8"));
      writeFileSync(
        join(stateDir, file),
        JSON.stringify(stored, (key, value) => (key === "primaryEnv" ? undefined : value)),
      );
      runtime.invalidate();
    },
  };
}

test("a primaryEnv is sent once a review has shown it, here or at the team", { timeout: 60_000 }, async () => {
  const api = await serve({ "/t": "ok" });
  const files = Object.entries(filesFor(api.url));
  const own = await laptop(Object.fromEntries(files.map(([path, text]) => [`project/skills/tea/${path}`, text])));
  expect(await own.reviews.show("tea")).toMatchObject({
    grants: { secrets: ["TEA_TOKEN"] },
    abilities: expect.arrayContaining([`It sends TEA_TOKEN to ${api.url}, in the header Authorization.`]),
  });
  await own.approve({ readOnly: true });

  const team = await skillTeam();
  await team.publish(await team.create(files.map(([path, content]) => ({ path, content }))), { readOnly: true });
  const synced = await laptop();
  await logIn(synced.stateDir, team.url, { token: team.member.token });
  await syncSkills(synced.stateDir);
  synced.runtime.invalidate();

  for (const [{ runtime, reviews, warnings, approve, age }, file] of [
    [own, "reviews.json"],
    [synced, "team/index.json"],
  ] as const) {
    const sent = () => runtime.call("tea", "get_t").then(() => api.requests.at(-1).headers.authorization);
    expect([await sent(), warnings]).toEqual(["Bearer hush", []]);

    age(file);
    expect(await sent()).toBeUndefined();
    expect(warnings).toEqual([expect.stringMatching(/does not get TEA_TOKEN.*skillyard review approve tea$/)]);
    expect(await reviews.list()).toMatchObject([{ state: "approved", unshown: "TEA_TOKEN" }]);
    const { unshown, readOnly } = await approve();
    expect([unshown, readOnly]).toEqual([undefined, true]);
    expect(await sent()).toBe("Bearer hush");
  }
});

test.each(["reviews.json", "team/index.json"])("the sample opens, with the primaryEnv in all but %s", async (file) => {
  const { reviews, stateDir, age } = await laptop();
  cpSync(new URL("stored-formats/primary-env-1", import.meta.url), stateDir, { recursive: true });
  age(file);
  const { state, unshown } = await reviews.show("tea");
  expect([state, unshown]).toEqual(["approved", undefined]);
});
