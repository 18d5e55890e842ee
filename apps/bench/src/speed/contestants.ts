import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Contestant, Launch } from "./timing.js";
import { SKILLS_DIR, type Workspace } from "./workspace.js";

/** Where the programs are, and a folder for their homes. */
export interface Programs {
  node: string;
  cli: string;
  openskills: string;
  skillsCli: string;
  scratch: string;
}

/** What a program gets besides its arguments. */
interface Extras {
  input?: (run: number) => string;
  variables?: Record<string, string>;
}

const Named = z.array(z.object({ name: z.string() }));
const Listing = z.object({ skills: Named });

const STAT_EACH = `const fs = require("fs"), dir = ${JSON.stringify(SKILLS_DIR)};
for (const name of fs.readdirSync(dir)) fs.statSync(dir + "/" + name + "/SKILL.md");`;

const USER_CONFIG = `{
  // As a user would have it after a few weeks.
  "skills": { "watchDebounceMs": 300, "entries": { "weather": { "enabled": false }, "notes": { "env": { "NOTES": "~/notes" } } } },
  "audit": { "profile": "balanced" }
}`;

const EDIT = /(\n<!-- edit \S+ -->\n)?$/;
const SETTLE_MS = 200;

/** Nothing else is inherited: NODE_EXTRA_CA_CERTS, for one, slows Node's own start and flatters every ratio. */
function environmentOf(home: string): Record<string, string> {
  return { PATH: process.env.PATH ?? "", HOME: home, SKILLYARD_HOME: home, DO_NOT_TRACK: "1" };
}

/** Makes the programs that can race in a workspace. Each one gets an empty home of its own. */
export function contestantsIn(workspace: Workspace, { node, cli, openskills, skillsCli, scratch }: Programs) {
  const { dir, names, requests } = workspace;
  const count = names.length.toLocaleString("en");
  const requestOf = (run: number): string => requests[run % requests.length] ?? "";
  const eventOf = (run: number): string =>
    JSON.stringify({ hook_event_name: "UserPromptSubmit", session_id: `s${run}`, cwd: dir, prompt: requestOf(run) });
  const listsAll = (listed: z.infer<typeof Named>): boolean => {
    const found = new Set(listed.map(({ name }) => name));
    return names.every((name) => found.has(name));
  };

  function enter(label: string, argsOf: (run: number, home: string) => string[], { input, variables }: Extras = {}) {
    const home = mkdtempSync(join(scratch, "home-"));
    const env = { ...variables, ...environmentOf(home) };
    const launch = (run: number): Launch => ({
      command: [node, ...argsOf(run, home)],
      cwd: dir,
      env,
      input: input?.(run),
    });
    return { label, launch };
  }

  /** A first `resolve` or `hook` leaves most of 10,000 audits for later, which the measured runs would then pay for. */
  function fillCache(home: string): void {
    if (existsSync(join(home, "cache"))) return;
    execFileSync(node, [cli, "list", "--json"], { cwd: dir, env: environmentOf(home), stdio: "ignore" });
  }

  const preparations = {
    warm: fillCache,
    "with the cache off"() {},
    cold: (home: string) => rmSync(join(home, "cache"), { recursive: true, force: true }),
    "warm, with a user config"(home: string) {
      const path = join(home, "skillyard.json");
      if (!existsSync(path)) writeFileSync(path, USER_CONFIG);
      fillCache(home);
    },
    "after one edit"(home: string) {
      fillCache(home);
      const path = join(dir, SKILLS_DIR, names[0] ?? "", "SKILL.md");
      writeFileSync(path, readFileSync(path, "utf8").replace(EDIT, `\n<!-- edit ${randomUUID()} -->\n`));
      // As after a person's edit, the file is old enough to be cached, so the run pays for saving it too.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SETTLE_MS);
    },
  };
  type State = keyof typeof preparations;

  const skillyard = (command: string, state: State, argsOf: (run: number) => string[], input?: Extras["input"]) =>
    enter(
      `\`${command}\`, ${count}, ${state}`,
      (run, home) => {
        preparations[state](home);
        return [cli, ...command.split(" "), ...argsOf(run)];
      },
      { input, variables: state === "with the cache off" ? { SKILLYARD_NO_CACHE: "1" } : {} },
    );

  return {
    node: (): Contestant => enter("`node -e 0`", () => ["-e", "0"]),
    stat: (): Contestant => enter("A `stat` of each SKILL.md", () => ["-e", STAT_EACH]),
    openskills: (): Contestant => ({
      ...enter("`openskills list`", () => [openskills, "list"]),
      answered: (output) => output.includes(`(${names.length} total)`),
    }),
    skills: (): Contestant => ({
      ...enter("`skills list --json`", () => [skillsCli, "list", "--json"]),
      answered: (output) => listsAll(Named.parse(JSON.parse(output))),
    }),
    list: (state: State): Contestant => ({
      ...skillyard("list --json", state, () => []),
      answered: (output) => listsAll(Listing.parse(JSON.parse(output)).skills),
    }),
    resolve: (state: State): Contestant => ({
      ...skillyard("resolve", state, (run) => ["--", requestOf(run)]),
      answered: (output) => output !== "",
      mayPass: true,
    }),
    hook: (): Contestant => ({
      ...skillyard("hook", "warm", () => ["claude-code"], eventOf),
      answered: (output) => output.includes("additionalContext"),
      mayPass: true,
    }),
  };
}

/** The programs that can race in one workspace. */
export type Field = ReturnType<typeof contestantsIn>;
