import type { SkillSource } from "@skillyard/core";
import { parseGitText } from "./git/syntax.js";

/** Any git repository, read from its objects with the user's own git. */
export const gitSource: SkillSource = {
  id: "git",
  parse: parseGitText,
  fetch: async (request, context) => (await import("./git/offers.js")).offersInRepository(request, context),
};
