import type { SkillFormat } from "@skillyard/core";
import { KNOWN_FORMATS } from "@skillyard/core/internal";

/** The markdown format. Finding its skills loads no parser. */
export const markdownFormat: SkillFormat = {
  ...KNOWN_FORMATS.markdown,
  load: async (path, options) => (await import("./markdown-skill.js")).loadMarkdownSkill(path, options),
};
