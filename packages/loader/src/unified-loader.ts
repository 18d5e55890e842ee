import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import {
  compareText,
  type Diagnostic,
  isInside,
  type LoadOptions,
  messageOf,
  type Skill,
  type SkillFormat,
  SkillyardError,
} from "@skillyard/core";
import { KNOWN_FORMATS } from "@skillyard/core/internal";
import { createSkill, readSkillFile } from "@skillyard/format-kit";
import type { DiscoverOptions } from "./discover.js";
import { markdownFormat } from "./markdown-format.js";
import { createNativeRegistry, type NativeRegistry } from "./native-registry.js";
import { assertReadableFolder } from "./readable.js";
import { scanFolder } from "./scan.js";

/** What a unified loader can load, and against what. */
export interface UnifiedLoaderOptions extends LoadOptions {
  /** Markdown is always among them. */
  formats?: readonly SkillFormat[] | undefined;
  native?: NativeRegistry | undefined;
}

/** Loads a folder in the highest format that it holds. */
export interface UnifiedLoader {
  /** Registers a constructor for the skill, or the folder, of that name. It outranks every format. */
  register: NativeRegistry["register"];
  /** The same as `register`, under OmniSkill's name for it. */
  registerGo: NativeRegistry["register"];
  /** When that format fails, the folder's `SKILL.md` is loaded, with the cause among its diagnostics. */
  load(dir: string): Promise<{ skill: Skill; format: string }>;
  /** Sorted by path. A skill that cannot be loaded is there too, with an error that `init()` and `tools()` reject with. */
  loadAll(dir: string, options?: DiscoverOptions): Promise<Skill[]>;
}

/** Makes a loader for native skills, markdown and the given formats. */
export function createUnifiedLoader(loaderOptions: UnifiedLoaderOptions = {}): UnifiedLoader {
  const { formats: given = [], native = createNativeRegistry(), ...options } = loaderOptions;
  const markdown = given.find(({ format }) => format === "markdown") ?? markdownFormat;
  // Markdown comes last among equals, since it is what every other format falls back to.
  const loadable = [...given.filter((format) => format !== markdown), markdown].sort(
    (a, b) => (b.precedence ?? 0) - (a.precedence ?? 0),
  );
  const absent = Object.values(KNOWN_FORMATS).filter(
    (known) => !loadable.some(({ format }) => format === known.format),
  );

  async function loadSkill(dir: string): Promise<Skill> {
    assertReadableFolder(dir);
    const entries = readdirSync(dir, { withFileTypes: true });
    const names = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
    const found = <Format extends Pick<SkillFormat, "detect">>(formats: readonly Format[]) =>
      formats.flatMap((format) => {
        const name = format.detect(names);
        return name === undefined ? [] : [{ format, path: join(dir, name) }];
      });
    const [guide] = found([markdown]);
    const [best] = found(loadable);
    const [unsupported] = found(absent);
    const stated = guide && native.list().length > 0 ? [readSkillFile(guide.path).parsed.manifest.name] : [];
    const registered = [...stated, basename(dir)].find((name) => native.has(name));

    try {
      if (registered !== undefined) return await native.get(registered, { ...options, dir: guide && dir });
      if (best && best.format !== markdown) return await best.format.load(best.path, options);
      if (unsupported) throw unsupportedFormat(unsupported.format.format, unsupported.path);
    } catch (error) {
      if (!guide) throw error;
      const cause = diagnosticOf(error, dir);
      const message = `${cause.message.replace(/(?<![.!?\n])$/, ".")} Only its ${basename(guide.path)} is loaded.`;
      const skill = await markdown.load(guide.path, options);
      return { ...skill, diagnostics: [...skill.diagnostics, { ...cause, severity: "warning", message }] };
    }
    if (guide) return markdown.load(guide.path, options);
    throw new SkillyardError("skill-not-found", "The folder holds no skill, and no constructor has its name.", {
      file: dir,
      fix: "Pass a folder with a SKILL.md, skill.go, mcp.json or openapi.yaml, or use loadAll for a folder of skills.",
    });
  }

  return {
    register: (name, construct) => native.register(name, construct),
    registerGo: (name, construct) => native.register(name, construct),
    async load(dir) {
      const skill = await loadSkill(resolve(dir));
      return { skill, format: skill.format };
    },
    async loadAll(dir, { onDiagnostic } = {}) {
      assertReadableFolder(dir);
      const { folders, diagnostics } = scanFolder(dir, { formats: [...loadable, ...absent] });
      for (const diagnostic of diagnostics) onDiagnostic?.(diagnostic);
      const found = folders.map((folder) => folder.dir);
      // A native skill's folder needs no file at all, but a category of that name is no skill.
      const bare = readdirSync(dir, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && native.has(entry.name))
        .map(({ name }) => resolve(dir, name))
        .filter((path) => !found.some((other) => other === path || isInside(path, other) || isInside(other, path)));
      const unreachable = diagnostics.flatMap(({ severity, file }) => (severity === "error" && file ? [file] : []));

      const skills: Skill[] = [];
      for (const path of [...new Set([...found, ...bare, ...unreachable])].sort(compareText)) {
        skills.push(await loadSkill(path).catch((error: unknown) => brokenSkill(path, error)));
      }
      return skills;
    },
  };
}

function unsupportedFormat(format: string, file: string): SkillyardError {
  return new SkillyardError("unsupported-format", `This loader was not given the format "${format}".`, {
    file,
    fix: `Pass the format of @skillyard/loader-${format.replace("_server", "")} in "formats".`,
  });
}

function diagnosticOf(error: unknown, dir: string): Diagnostic {
  const { code = "load-failed", fix, file = dir, line } = error instanceof SkillyardError ? error : {};
  return { code, severity: "error", message: messageOf(error), fix, file, line };
}

function brokenSkill(dir: string, error: unknown): Skill {
  const fail = () => Promise.reject(error);
  const diagnostics = [diagnosticOf(error, dir)];
  const fallback = { name: basename(dir) };
  return createSkill({ format: "unknown", fallback, options: {}, diagnostics, tools: fail, init: fail });
}
