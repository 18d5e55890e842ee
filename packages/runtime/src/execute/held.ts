import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import {
  type Diagnostic,
  isInside,
  type Skill,
  type SkillContent,
  type SkillFormat,
  SkillyardError,
} from "@skillyard/core";
import { createUnifiedLoader } from "@skillyard/loader";
import { writeVerifiedCopy } from "@skillyard/runner";
import { nativeNameOf } from "../snapshot/native.js";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { cacheFolder } from "../store/cache/slots.js";
import { folderOf } from "../store/names.js";
import type { Clearance } from "./clearance.js";

/** A loaded skill, with the verified copy that it came from. */
export interface Held {
  skill: Skill;
  /** Those of the skill, naming its own files: the copy is gone by the time that someone reads them. */
  diagnostics: readonly Diagnostic[];
  /** Throws an error of the skill's likewise. */
  rethrow(error: unknown): never;
  /** The gate asks this, so that a skill which is kept is judged by today's config. */
  latest: { clearance: Clearance };
  /** Whether a server has changed or removed one of the cleared files in its copy. */
  isAltered(): boolean;
  release(): Promise<void>;
}

/** Loads a skill from its native constructor, or from a new copy of the cleared bytes. */
export async function hold(
  session: Session,
  { config, host, registry, native }: Snapshot,
  clearance: Clearance,
  formats: readonly SkillFormat[] = registry.formats,
): Promise<Held> {
  const latest = { clearance };
  const nativeName = nativeNameOf(clearance.skill, native);
  if (native && nativeName !== undefined) {
    const skill = await native.get(nativeName);
    const rethrow = rethrowing((file) => file);
    return {
      skill,
      diagnostics: skill.diagnostics,
      rethrow,
      latest,
      isAltered: () => false,
      release: () => skill.close(),
    };
  }

  const copy = await writeVerifiedCopy(clearance.opened, folderOf(clearance.skill));
  const atOrigin = (file: string): string =>
    isInside(copy.dir, file) ? join(dirname(clearance.skill.path), relative(copy.dir, file)) : file;
  const rethrow = rethrowing(atOrigin);
  try {
    const { skill } = await createUnifiedLoader({
      formats,
      host,
      cwd: session.cwd,
      cacheDir: cacheFolder(config.stateDir),
      gate: (action) => latest.clearance.gate(action),
    }).load(copy.dir);
    return {
      skill,
      diagnostics: skill.diagnostics.map((each) => ({ ...each, file: each.file && atOrigin(each.file) })),
      rethrow,
      latest,
      isAltered: () => differs(copy.dir, clearance.opened),
      release: () => skill.close().finally(copy.remove),
    };
  } catch (error) {
    await copy.remove();
    return rethrow(error);
  }
}

function rethrowing(atOrigin: (file: string) => string): Held["rethrow"] {
  return (error) => {
    if (!(error instanceof SkillyardError && error.file)) throw error;
    const { code, message, fix, file, line, cause } = error;
    const own = atOrigin(file);
    throw own === file ? error : new SkillyardError(code, message, { fix, file: own, line, cause });
  };
}

function differs(dir: string, { files }: SkillContent): boolean {
  try {
    return files.some(({ path, bytes }) => !readFileSync(join(dir, path)).equals(bytes));
  } catch {
    return true;
  }
}
