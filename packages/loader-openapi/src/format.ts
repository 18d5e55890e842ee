import { readdir } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import {
  API_VERSION,
  causeOf,
  type LoadOptions,
  type Plugin,
  type Skill,
  type SkillFormat,
  SkillyardError,
} from "@skillyard/core";
import { KNOWN_FORMATS } from "@skillyard/core/internal";

/** The format of a folder with an `openapi.*` or `swagger.*` document. */
export const openApiFormat: SkillFormat = {
  ...KNOWN_FORMATS.openapi,
  precedence: 20,
  load: async (path, options) => (await import("./skill.js")).loadSkill(dirname(path), basename(path), options),
  describe: async (text) => (await import("./summary.js")).describe(text),
  keyUses: async (...args) => (await import("./key-uses.js")).keyUsesOf(...args),
};

/** Adds the OpenAPI format to a runtime. */
export const openApiPlugin: Plugin = { name: "openapi", apiVersion: API_VERSION, formats: [openApiFormat] };

/** Loads the OpenAPI document in `dir` as a skill with one tool for each operation. It sends nothing. */
export async function loadOpenApiSkill(dir: string, options: LoadOptions = {}): Promise<Skill> {
  const fix = "Name a folder that holds openapi.json, openapi.yaml, swagger.json or swagger.yaml.";
  const names = await readdir(dir).catch((cause: unknown) => {
    throw new SkillyardError("skill-not-found", `${dir} cannot be read: ${causeOf(cause)}.`, { fix, cause });
  });
  const name = openApiFormat.detect(names);
  if (!name) throw new SkillyardError("skill-not-found", `${dir} has no OpenAPI document.`, { fix });
  return openApiFormat.load(join(dir, name), options);
}
