import { spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { execa } from "execa";
import type { TestContext } from "vitest";
import { CLI, type machine } from "./cli.js";
import { needs } from "./needs.js";

/** Runs the CLI on a real terminal, and presses one key at each yes-or-no question. */
export async function atTerminal(
  context: TestContext,
  { project, env }: ReturnType<typeof machine>,
  args: string[],
  keys: string,
) {
  needs(context, "util-linux's script", spawnSync("script", ["-qec", "true", "/dev/null"]).status === 0);
  const line = ["stty cols 200 rows 50;", ...[process.execPath, CLI, ...args].map((word) => `'${word}'`)].join(" ");
  const child = execa("script", ["-qec", line, "/dev/null"], { cwd: project, env, extendEnv: false, reject: false });
  let [screen, questions] = ["", 0];
  child.stdout.on("data", (chunk) => {
    screen = stripVTControlCharacters(screen + chunk);
    while (questions < screen.split("● No").length - 1) child.stdin.write(keys[questions++] ?? "\x03");
  });
  const { exitCode } = await child;
  return { screen, questions, code: exitCode };
}
