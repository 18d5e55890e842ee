import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome, type SkillSource } from "@skillyard/core";
import { ARCHIVE_ENDING, isBareRepository } from "../paths.js";

const PATH_START = /^(?:(?:\.\.?|~)(?:$|[/\\])|\/|\\\\|[a-z]:[/\\])/i;

/** Skills on this machine: a folder, a folder of them, a `SKILL.md` or an archive. */
export const localSource: SkillSource = {
  id: "local",

  parse(text, { cwd, home }) {
    const path = text.replace(/^local:/, "");
    if (path === "") return undefined;
    const location = resolve(cwd, expandHome(path, home));
    if (path !== text) return { source: "local", location };
    const claimed = existsSync(location)
      ? (PATH_START.test(text) || /[/\\]|\.md$/i.test(text) || ARCHIVE_ENDING.test(text)) && !isBareRepository(location)
      : PATH_START.test(text) && !/#|\.git[/@]/.test(text);
    return claimed ? { source: "local", location } : undefined;
  },

  fetch: async (request, context) => (await import("./local/fetch.js")).offersAtPath(request, context),
};
