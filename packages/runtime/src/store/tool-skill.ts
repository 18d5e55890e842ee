import { basename, dirname } from "node:path";
import {
  type Diagnostic,
  type Manifest,
  readSkillContent,
  reportError,
  type SkillContent,
  type SkillFormat,
} from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { parseSkill } from "@skillyard/parser";
import type { OpenedSkill } from "../model/provider.js";

/** Reads a skill that has tools and no `SKILL.md`, such as a folder with an `openapi.yaml`. `path` is the file that defines it. */
export async function readToolSkill(
  path: string,
  format: SkillFormat,
  content: SkillContent = readSkillContent(dirname(path)),
): Promise<OpenedSkill & { diagnostics: Diagnostic[] }> {
  const file = basename(path);
  // Its name is its folder's, so that a look-up and an approval do not hang on a title inside the document.
  const plain: Manifest = {
    ...parseSkill("", { folder: basename(dirname(path)) }).manifest,
    description: `Tools from ${file}.`,
  };
  try {
    const bytes = content.files.find((each) => each.path === file)?.bytes;
    const { description = plain.description, env = [] } =
      (bytes && (await format.describe?.(requireText(bytes, "unreadable-file", path).text))) ?? {};
    // An approval grants these variables. They are alternatives and options, so `always` keeps them from being demanded.
    const manifest = { ...plain, description, always: true, requires: { ...plain.requires, env } };
    return {
      ...content,
      manifest,
      body: `${description}\n\nThis skill has no instructions. Use its tools.`,
      diagnostics: [],
    };
  } catch (error) {
    const diagnostics: Diagnostic[] = [{ ...reportError(error), severity: "error", file: path }];
    return { ...content, manifest: { ...plain, unreadable: [`${file} cannot be read`] }, body: "", diagnostics };
  }
}
