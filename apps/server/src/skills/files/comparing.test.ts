import { ReviewDetail, SkillDetail } from "@skillyard/team/api";
import { expect, it, vi } from "vitest";
import { skillText, tempFolder } from "../../../../../test/folders.js";
import { succeed } from "../../../../../test/server.js";
import { failureOf, skillFiles, skillTeam } from "../../../../../test/team-skills.js";

vi.setConfig({ testTimeout: 90_000 });

const tea = (body: string, script: string) => skillFiles("tea", body, { "scripts/run.sh": `echo ${script}` });

it("a review compares with what the team gets, and warns when that has moved on", async () => {
  const { admin, author, member, reviewer, create, save, submit, step, publish, get } = await skillTeam();
  const first = await create(tea("Bew it.", "one"));
  const { id } = await publish(first);
  const fork = await save(await succeed(member.request("POST", `/skills/${id}/fork`)), tea("Bew it.", "two"), member);
  expect(await submit(fork, member)).toMatchObject({
    bases: [{ kind: "team", skillId: id, version: 1 }],
    warnings: [],
  });
  await succeed(step(reviewer, "approve", fork, { permissions: { network: ["example.com"] } }));
  await succeed(admin.request("POST", `/skills/${fork.id}/publish`, { digest: fork.digest }));
  expect(await get(member, `/skills/${fork.id}/review`)).toMatchObject({
    published: { version: 2 },
    bases: [{ kind: "earlier", skillId: id, version: 1 }],
  });

  const typo = await save(first, tea("Brew it.", "one"));
  expect(SkillDetail.parse(typo)).toMatchObject({
    hides: { id, version: 2, author: "max", isSame: false },
    carriedTermsText: "reaching only example.com",
  });
  expect(ReviewDetail.parse(await submit(typo))).toMatchObject({
    files: [{ change: "changed" }, { change: "changed", before: "echo two", after: "echo one" }],
    warnings: [expect.stringMatching(/moved on.*version 2 by max.*since in scripts\/run\.sh\.$/)],
    termsText: "reaching only example.com",
  });

  const merged = await save(typo, tea("Brew it.", "two"));
  expect((await submit(merged)).warnings).toEqual([]);
  await succeed(step(reviewer, "approve", merged));
  expect((await get(author, "/mine/tea")).versions[0].termsText).toBe("reaching only example.com");
});

it("a review says what a rejection asked for, what replaces a core skill, and what code there is", async () => {
  const coreDir = tempFolder({ "mint/SKILL.md": skillText("mint") });
  const { author, reviewer, create, save, submit, step, get } = await skillTeam({ coreDir });
  const code = { "lib/brew.py": "", "tools/Pot.java": "", "bin/go": "#!/bin/sh\n", "scripts/run.sh": "" };
  const first = await create(skillFiles("tea", "Sweet.", code));
  expect((await submit(first)).grants).toMatchObject({
    scripts: ["run.sh"],
    otherCode: ["bin/go", "lib/brew.py", "tools/Pot.java"],
  });
  await succeed(step(reviewer, "reject", first, { reason: "Too sweet" }));
  expect((await get(author, `/skills/${first.id}/review`)).rejection).toBeUndefined();
  expect(await submit(first)).toMatchObject({ rejection: { version: 1 }, bases: [] });
  await succeed(step(reviewer, "reject", first, { reason: "Still too sweet" }));

  const review = await submit(await save(first, skillFiles("tea", "Plain.", code)));
  expect(review.rejection).toMatchObject({ version: 1, by: "rita", reason: "Still too sweet" });
  expect(review.files.filter(({ change }) => change !== "unchanged")).toMatchObject([{ path: "SKILL.md" }]);
  expect((await get(reviewer, `/skills/${first.id}/review?files=false`)).files).toEqual([]);

  const fork = await succeed(author.request("POST", "/skills/core:mint/fork"));
  expect(fork.hides).toMatchObject({ id: "core:mint", isSame: true });
  expect(await submit(fork)).toMatchObject({ bases: [{ kind: "core" }], files: [{ change: "unchanged" }] });
});

it("hands out any file as an attachment that cannot run, and the whole skill as it was saved", async () => {
  const { url, author, member, create, save, get } = await skillTeam();
  const others = {
    "page.html": "<p>",
    "app.js": "",
    "art/Tea's 茶.SVG": "<svg/>",
    "big.txt": "🍵\n".repeat(1_100_000),
  };
  const files = [
    ...skillFiles("tea", "Brew it.", others),
    { path: "pot.bin", content: "AAEC/w==", encoding: "base64" },
    { path: "wide.ps1", content: Buffer.from("\uFEFFdir", "utf16le").toString("base64"), encoding: "base64" },
  ];
  const first = await create(skillFiles("tea", "Brew it.", { "gone.md": "" }));
  const { id, digest } = await save(
    first,
    files.map((file, index) => ({ ...file, executable: index === 0 })),
  );
  const at = (route: string, path = "") => `/skills/${id}/${route}?${new URLSearchParams({ path })}`;
  const download = (address: string) =>
    fetch(`${url}/api/v1${address}`, { headers: { authorization: `Bearer ${author.token}` } });

  for (const [path, type] of [["page.html"], ["app.js"], ["art/Tea's 茶.SVG", "image/svg+xml"]]) {
    const answer = await download(at("raw", path));
    expect(await answer.text()).toBe(others[path]);
    expect(Object.fromEntries(answer.headers)).toMatchObject({
      "content-type": expect.stringContaining(type ?? "application/octet-stream"),
      "content-disposition": expect.stringMatching(/^attachment; filename\*=UTF-8''[\w.%]+$/),
      "content-security-policy": expect.stringMatching(/^sandbox; default-src 'none'/),
      "x-content-type-options": "nosniff",
    });
  }
  expect(await get(author, at("text", "wide.ps1"))).toEqual({ size: 8, text: "dir" });
  expect(await get(author, at("text", "pot.bin"))).toEqual({ size: 4, omitted: "binary" });
  expect(await get(author, at("text", "big.txt"))).toMatchObject({ omitted: "too-large" });
  expect(await failureOf(author.request("GET", at("raw", "gone.md")))).toBe("404 file-not-found");
  expect((await get(author, `/skills/${id}/compare?base=1`)).files).toEqual(
    expect.arrayContaining([
      { path: "SKILL.md", change: "unchanged", executable: true },
      { path: "gone.md", change: "removed" },
      { path: "pot.bin", change: "added" },
    ]),
  );

  const review = await get(author, `/skills/${id}/review`);
  expect(review.files.find(({ path }) => path === "big.txt").after === others["big.txt"]).toBe(true);

  const archive = new Uint8Array(await (await download(at("archive"))).arrayBuffer());
  const again = await succeed(member.request("POST", "/skills/upload", archive));
  expect(again.digest).toBe(digest);
  expect(again.files.filter(({ executable }) => executable)).toMatchObject([{ path: "SKILL.md" }]);
  const peek = member.request("GET", `/skills/${again.id}/compare?base=1&baseSkill=${id}`);
  expect(await failureOf(peek)).toBe("404 skill-not-found");
});

it("a review shows what changed since a rejection, though that version was put up again", async () => {
  const { reviewer, get, step, create, save, submit } = await skillTeam();
  const first = await create();
  await submit(first);
  await succeed(step(reviewer, "reject", first, { reason: "Too weak" }));
  await submit(first);
  const mended = await save(first, skillFiles("tea", "Brew it longer."));
  const rejected = `/skills/${first.id}/text?version=1&path=SKILL.md`;
  expect((await reviewer.request("GET", rejected)).status).toBe(404);
  await submit(mended);
  expect(await get(reviewer, `/skills/${first.id}/review`)).toMatchObject({
    bases: [{ kind: "rejected", version: 1 }],
    files: [{ change: "changed" }],
  });
  expect((await get(reviewer, rejected)).text).toContain("Brew it.");
});

it("a review warns of building on what was rolled back from, and an old link gives the new name", async () => {
  const { admin, member, create, save, submit, publish } = await skillTeam();
  const first = await create();
  const team = await publish(first);
  const broken = await save(first, skillFiles("tea", "Broken."));
  await publish(broken);
  await succeed(admin.request("POST", `/skills/${team.id}/rollback`, { version: 1 }));
  const renamed = await save(broken, skillFiles("chai", "Broken."));
  expect((await submit(renamed)).warnings).toEqual([expect.stringMatching(/version 2 .* rolled back from.*SKILL.md/)]);
  await publish(renamed);
  const { status, body } = await member.request("GET", `/skills/${team.id}`);
  expect([status, body.error.message]).toEqual([404, `The team's "tea" was renamed to "chai".`]);
});
