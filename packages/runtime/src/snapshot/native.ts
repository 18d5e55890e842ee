import { join, sep } from "node:path";
import { type Diagnostic, messageOf, slugOf } from "@skillyard/core";
import type { NativeRegistry } from "@skillyard/loader";
import type { ProvidedSkill } from "../model/provider.js";
import { folderOf } from "../store/names.js";

/** The name under which a skill has a native constructor, if it has one. */
export function nativeNameOf(skill: ProvidedSkill, native: NativeRegistry | undefined): string | undefined {
  return [skill.manifest.name, folderOf(skill)].find((name) => native?.has(name));
}

/** The native skills that no folder stands for. They have no files, so there is nothing to audit. */
export async function nativeOnlySkills(
  native: NativeRegistry,
  provided: readonly ProvidedSkill[],
): Promise<{ skills: ProvidedSkill[]; diagnostics: Diagnostic[] }> {
  const skills: ProvidedSkill[] = [];
  const diagnostics: Diagnostic[] = [];
  const covered = new Set(provided.flatMap((skill) => [skill.manifest.name, folderOf(skill)]).map(slugOf));
  for (const name of native.list().filter((each) => !covered.has(slugOf(each)))) {
    try {
      const skill = await native.get(name);
      const opened = { manifest: skill.manifest, body: skill.description, files: [], problems: [] };
      const path = join(sep, "native", slugOf(name), "SKILL.md");
      skills.push({
        ...opened,
        tier: "extra",
        path,
        identity: path,
        trusted: true,
        diagnostics: [],
        open: async () => opened,
      });
      await skill.close();
    } catch (error) {
      diagnostics.push({
        code: "native-failed",
        severity: "error",
        skill: name,
        message: `The native skill "${name}" failed: ${messageOf(error)}`,
      });
    }
  }
  return { skills, diagnostics };
}
