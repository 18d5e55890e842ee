import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../../../../../test/folders.js";
import { threadsFor } from "./thread-count.js";

test.for([
  { skills: 3, megabytes: [1], cores: 8, threads: 1 },
  { skills: 1, megabytes: [40], cores: 8, threads: 1 },
  { skills: 1, megabytes: [10, 10], cores: 8, threads: 2 },
  { skills: 100, megabytes: [1], cores: 8, threads: 4 },
  { skills: 100, megabytes: [1], cores: 2, threads: 2 },
  { skills: 2000, megabytes: [], cores: 8, threads: 2 },
])(
  "$skills skills with files of $megabytes MB get $threads of $cores cores",
  ({ skills, megabytes, cores, threads }) => {
    const dir = tempFolder(Object.fromEntries(megabytes.map((_, index) => [`lib/${index}.js`, ""])));
    for (const [index, size] of megabytes.entries()) truncateSync(join(dir, `lib/${index}.js`), size * 1e6);
    const place = { path: join(dir, "SKILL.md"), identity: dir, format: undefined };
    expect(threadsFor(Array(skills).fill(place), cores)).toBe(threads);
  },
);
