import { expect, test } from "vitest";
import { readGlobs } from "./globs.js";

test.for([
  [["*.go"], ["main.go", "cmd/a/MAIN.GO"], ["main.gone", "go"]],
  [["src/*.ts"], ["src/a.ts"], ["src/b/a.ts", "lib/src/a.ts"]],
  [["./src/**/*.ts"], ["src/a.ts", "src/b/.c/a.ts"], ["a.ts"]],
  [["/Makefile"], ["Makefile"], ["a/Makefile"]],
  [["migrations/**"], ["migrations/1.sql", "db/migrations/a/1.sql"], ["migrations"]],
  [["db/seeds"], ["db/seeds", "db/seeds/a"], ["db/seeds2"]],
  [["v[0-9]?.[!a]"], ["v1x.b"], ["vxx.b", "v1x.a"]],
  [["\\[id\\].tsx", "茶?.md"], ["app/[id].tsx", "茶🍵.md"], ["i.tsx"]],
  [["*.ts", "!*.test.ts"], ["a.ts"], ["a.test.ts"]],
])("%j", ([written, matching, others]) => {
  const globs = readGlobs(written);
  expect([...matching, ...others].filter((path) => globs.matches(path.split("/")))).toEqual(matching);
});

test("many stars cost few steps, and all the steps together are bounded", () => {
  const globs = readGlobs([`${"*a".repeat(100)}b`]);
  const path = ["a".repeat(255)];
  expect([globs.matches(path), globs.isSpent()]).toEqual([false, false]);
  for (let file = 0; file < 5000; file++) globs.matches(path);
  expect(globs.isSpent()).toBe(true);
});
