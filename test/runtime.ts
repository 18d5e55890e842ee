import { join } from "node:path";
import { createHost } from "../packages/eligibility/src/index.js";
import { type OpenOptions, openSkillyard } from "../packages/preset/src/index.js";
import { type Tree, tempFolder } from "./folders.js";

/**
 * A runtime on real folders. Paths in `tree` start with `home/`, `project/` (the workspace), `catalog/`, or `bin/`,
 * which is all of PATH.
 */
export async function yard(tree: Tree = {}, options: OpenOptions = {}) {
  const root = tempFolder({ "home/": "", "project/.git/": "", "catalog/core/": "", "catalog/skills/": "", ...tree });
  const home = join(root, "home");
  const project = join(root, "project");
  const warnings: string[] = [];
  const runtime = await openSkillyard({
    cwd: project,
    home,
    env: {},
    user: "ana",
    catalogDir: join(root, "catalog"),
    host: createHost({ env: { PATH: join(root, "bin") }, platform: "linux", home }),
    onWarning: (message) => warnings.push(message),
    ...options,
  });
  return { root, home, project, runtime, warnings };
}

/** The path of the user's config in such a tree. */
export const USER_CONFIG = "home/.skillyard/skillyard.json";

/** A file that counts as a binary. */
export const BINARY = { text: "#!/bin/sh\n", mode: 0o755 };

export { openSkillyard };
