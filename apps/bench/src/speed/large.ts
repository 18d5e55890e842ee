import { cpSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { CLI } from "../programs.js";
import type { Target } from "./races.js";
import { printResults } from "./run-races.js";
import { type Contestant, race } from "./timing.js";

interface Options {
  against: string;
  bundle?: string[];
  node: string;
  cli?: string;
  runs: number;
}

const WHOLE_SKILLS: Target = { time: 0.6 };
const BUNDLE: Target = { time: 0.5, memory: 0.5 };

/** Times a first `list` of whole skills, and of one skill for each bundle, beside another build. It fails if a target is missed. */
export function benchLarge(folder: string, { against, bundle = [], node, cli = CLI, runs }: Options): void {
  const scratch = mkdtempSync(join(tmpdir(), "skillyard-bench-"));
  const home = join(scratch, "home");
  const coldList = (label: string, main: string, skills: string): Contestant => ({
    label,
    launch() {
      rmSync(home, { recursive: true, force: true });
      mkdirSync(home);
      const command = [resolve(node), resolve(main), "list", "--json", "--skills-dir", resolve(skills)];
      return { command, cwd: scratch, env: { PATH: process.env.PATH ?? "", HOME: home } };
    },
    answered: (output) => output.includes('"status"'),
  });
  try {
    console.log(`${availableParallelism()} cores. Times are medians, and ratios are medians of the rounds' ratios.\n`);
    const rows = [
      { title: `cold list of ${basename(resolve(folder))}`, skills: folder, target: WHOLE_SKILLS },
      ...bundle.map((file) => ({
        title: `${basename(file)}, ${(statSync(file).size / 1e6).toFixed(1)} MB`,
        skills: skillWith(file, scratch),
        target: BUNDLE,
      })),
    ];
    for (const { title, skills, target } of rows) {
      const contestants = [coldList("The other build", against, skills), coldList("This build", cli, skills)];
      printResults(title, resolve(node), race(contestants, runs, scratch), [undefined, target]);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A folder with one skill that holds this file, which is only ever read. */
function skillWith(file: string, scratch: string): string {
  const skills = mkdtempSync(join(scratch, "skills-"));
  cpSync(file, join(skills, "bundle/scripts/bundle.js"), { dereference: true });
  writeFileSync(join(skills, "bundle/SKILL.md"), "---\nname: bundle\ndescription: Holds a bundle.\n---\nRun it.\n");
  return skills;
}
