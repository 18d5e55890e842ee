import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { findSkillFile, type LoadOptions, type Skill, SkillyardError } from "@skillyard/core";
import { GO_SKILL_FILE } from "@skillyard/core/internal";
import { createSkill, grantFor } from "@skillyard/format-kit";
import { connectServer } from "@skillyard/loader-mcp";

/** Compiles the `skill.go` at `path`, and rejects with the reason when that cannot or may not be done. */
export async function loadGoFile(path: string, options: LoadOptions): Promise<Skill> {
  const dir = dirname(path);
  await grantFor(options, { kind: "server" });
  const { buildSkill } = await import("./build.js");
  const program = await buildSkill(dir, options);
  const server = connectServer({ command: program, args: [], readable: [dirname(program)] }, options);
  return createSkill({ format: "go", dir, options, tools: () => server.tools(), close: () => server.close() });
}

/** Loads the Go skill in a folder, or else its `SKILL.md` as guidance without tools, with a warning that says why. */
export async function loadGoSkill(dir: string, options: LoadOptions = {}): Promise<Skill> {
  const file = join(dir, GO_SKILL_FILE);
  if (!existsSync(file)) {
    throw new SkillyardError("no-go-skill", `There is no ${GO_SKILL_FILE} in ${dir}.`, {
      fix: "Pass the skill's own folder.",
    });
  }
  try {
    return await loadGoFile(file, options);
  } catch (error) {
    if (!(error instanceof SkillyardError) || !findSkillFile(readdirSync(dir))) throw error;
    const { code, fix } = error;
    const message = `Only the instructions were loaded, not ${GO_SKILL_FILE}. ${error.message}`;
    const diagnostics = [{ code, severity: "warning", file, message, ...(fix ? { fix } : {}) } as const];
    return createSkill({ format: "markdown", dir, options, diagnostics, tools: async () => [] });
  }
}
