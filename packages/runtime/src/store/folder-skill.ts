import { basename, dirname, relative, sep } from "node:path";
import { findSkillFile, readSkillContent, type SkillContent } from "@skillyard/core";
import { parseSkillFile, readSkillFile } from "@skillyard/loader";
import type { ProvidedSkill } from "../model/provider.js";

/** The skill whose main file is at `path`. A file with another name than `SKILL.md` is a skill by itself. */
export function folderSkill(
  origin: Pick<ProvidedSkill, "tier" | "path" | "identity" | "trusted" | "approved">,
): ProvidedSkill {
  const { tier, path, identity, trusted, approved } = origin;
  const name = basename(path);
  const { parsed, bytes } = readSkillFile(path);
  return {
    ...{ tier, path, identity, trusted, approved },
    manifest: parsed.manifest,
    body: parsed.body,
    diagnostics: parsed.diagnostics,
    async open() {
      const tooLarge = bytes ? undefined : parsed.diagnostics.find(({ code }) => code === "limit-exceeded");
      if (tooLarge) {
        const problem = { kind: "limit", path: name, message: parsed.manifest.unreadable.join("; ") } as const;
        return { files: [], problems: [problem], manifest: { ...parsed.manifest, unreadable: [] }, body: "" };
      }
      const content = findSkillFile([name]) ? readSkillContent(dirname(path)) : singleFile(path);
      const current = content.files.find((file) => file.path === name)?.bytes;
      // The file may have changed since the scan, and only the bytes that are audited may be served.
      const unchanged = bytes && current && Buffer.compare(bytes, current) === 0;
      if (unchanged) return { ...content, manifest: parsed.manifest, body: parsed.body };
      if (!current || !bytes) return { ...content, manifest: readSkillFile(path).parsed.manifest, body: "" };
      const { manifest, body } = parseSkillFile(path, current);
      return { ...content, manifest, body };
    },
  };
}

/** Another file of a skill, served in place of its body. The skill's own audit and requirements decide. */
export function fileOfSkill(owner: ProvidedSkill, realPath: string): ProvidedSkill {
  const inside = relative(owner.identity, realPath).replaceAll(sep, "/");
  return {
    ...owner,
    body: readSkillFile(realPath).parsed.body,
    async open() {
      const opened = await owner.open();
      const file = opened.files.find(({ path }) => path === inside);
      return { ...opened, body: file ? parseSkillFile(realPath, file.bytes).body : "" };
    },
  };
}

function singleFile(path: string): SkillContent {
  const { bytes } = readSkillFile(path);
  return { files: bytes ? [{ path: basename(path), bytes, executable: false }] : [], problems: [] };
}
