import { findSkillFile } from "./paths.js";
import type { SkillFormat } from "./skill.js";

const OPENAPI_FILES = ["openapi.json", "openapi.yaml", "openapi.yml", "swagger.json", "swagger.yaml", "swagger.yml"];

/** The file that makes a folder a Go skill. */
export const GO_SKILL_FILE = "skill.go";

/** How each built-in format is recognised. Its package adds the loading, and discovery works without that package. */
export const KNOWN_FORMATS: Readonly<
  Record<"markdown" | "go" | "mcp" | "openapi", Pick<SkillFormat, "format" | "detect">>
> = {
  markdown: { format: "markdown", detect: findSkillFile },
  go: { format: "go", detect: (names) => names.find((name) => name === GO_SKILL_FILE) },
  mcp: { format: "mcp_server", detect: (names) => ["mcp.json", ".mcp.json"].find((name) => names.includes(name)) },
  openapi: {
    format: "openapi",
    detect: (names) => OPENAPI_FILES.flatMap((wanted) => names.filter((name) => name.toLowerCase() === wanted))[0],
  },
};
