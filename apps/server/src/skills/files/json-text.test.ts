import { expect, test } from "vitest";
import { succeed } from "../../../../../test/server.js";
import { skillFiles, skillTeam } from "../../../../../test/team-skills.js";
import { inMemory } from "../storage/sources.js";
import { MOST_TEXT_BYTES, readableText } from "./json-text.js";

test("control bytes bloat no answer, and a few of them hide no text", async () => {
  const { author, create, get } = await skillTeam();
  const texts = { "a.dat": "\x01".repeat(2_000_000), "b.dat": "\x01".repeat(10_000), "c.sh": "echo \x1b[1mtea\n" };
  const { id } = await create(skillFiles("tea", "Brew it.", texts));

  const { files } = await get(author, `/skills/${id}/files`);
  expect(files.map(({ encoding }) => encoding)).toEqual(["utf8", "base64", "base64", "utf8"]);
  for (const { path, content, encoding } of files.slice(1))
    expect(Buffer.from(content, encoding).toString() === texts[path]).toBe(true);

  expect((await get(author, `/skills/${id}/review`)).files.slice(1)).toEqual([
    { path: "a.dat", change: "added", binary: true, omitted: "too-large" },
    { path: "b.dat", change: "added", binary: false, after: texts["b.dat"] },
    { path: "c.sh", change: "added", binary: false, after: texts["c.sh"] },
  ]);
  expect(await get(author, `/skills/${id}/text?path=a.dat`)).toEqual({ size: 2_000_000, omitted: "too-large" });
});

test("a text is left out past its room, and a large one is then not even read", async () => {
  const tea = inMemory(Buffer.from("tea\n"));
  expect([await readableText(tea, 7), await readableText(tea, 6)]).toMatchObject([{ size: 7 }, "too-large"]);
  const large = { size: MOST_TEXT_BYTES + 1, parts: expect.unreachable };
  expect(await readableText(large, MOST_TEXT_BYTES)).toBe("too-large");
});

test("resolve points to the skills whose guidance would make its answer too long", async () => {
  const { author, create } = await skillTeam();
  for (const name of ["tea-one", "tea-two"]) await create(skillFiles(name, "\x01".repeat(1_600_000)));
  const asked = { message: "brews tea", minScore: 0, limit: 2, budget: 1e9 };
  const { matches } = await succeed(author.request("POST", "/resolve", asked));
  expect(matches.map(({ body }) => body.length > 1_600_000)).toEqual([true, false]);
  expect(matches[1].body).toContain("read_skill");
});
