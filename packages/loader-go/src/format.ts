import { API_VERSION, type Plugin, type SkillFormat } from "@skillyard/core";
import { KNOWN_FORMATS } from "@skillyard/core/internal";

/** A folder with a `skill.go`. Loading compiles it, and rejects with the reason when that cannot or may not be done. */
export const goFormat: SkillFormat = {
  ...KNOWN_FORMATS.go,
  precedence: 40,
  load: async (path, options) => (await import("./load.js")).loadGoFile(path, options),
};

/** Adds the Go format to a runtime. */
export const goPlugin: Plugin = { name: "go", apiVersion: API_VERSION, formats: [goFormat] };
