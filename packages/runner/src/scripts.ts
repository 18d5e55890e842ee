import { posix } from "node:path";
import { didYouMean, type SkillContent, SkillyardError } from "@skillyard/core";
import { type Interpreter, interpreterOf } from "./interpreters.js";

/** A file of a skill that can be run. */
export interface Script {
  /** Its file name. */
  name: string;
  path: string;
  bytes: Uint8Array;
  interpreter: Interpreter;
  /** Of scripts with one name, the lowest wins. */
  rank: number;
}

const RANK = { inScripts: 0, atTop: 1, inSubfolder: 2 };

/** The names by which a skill's scripts can be run, sorted. */
export function scriptsOf(content: SkillContent): string[] {
  return namesOf(findScripts(content));
}

/** The script of that name, with or without its extension; without a name, the only one. */
export function chooseScript(content: SkillContent, name: string | undefined): Script {
  const scripts = findScripts(content);
  const names = namesOf(scripts);
  const choices = names.length > 0 ? `Name one of: ${names.join(", ")}.` : "Follow its SKILL.md instead.";
  if (name !== undefined && (/[/\\\0]/.test(name) || name === "." || name === "..")) {
    throw new SkillyardError("invalid-script-name", `${JSON.stringify(name)} is a path, not a script's name.`, {
      fix: choices,
    });
  }
  if (scripts.length === 0) {
    const message = "The skill has no script: no .sh, .py, .js, .mjs or .cjs file under scripts/ or at its top.";
    throw new SkillyardError("no-script", message, { fix: choices });
  }

  const [script, ...rivals] = name === undefined ? entryPoints(scripts) : named(scripts, name);
  if (!script) {
    const guess = didYouMean(name ?? "", names);
    throw new SkillyardError("script-not-found", `The skill has no script named ${JSON.stringify(name)}.`, {
      fix: guess ? `${guess} ${choices}` : choices,
    });
  }
  if (rivals.length === 0) return script;

  const tied = [script, ...rivals];
  const subject = name === undefined ? "The skill has" : `${JSON.stringify(name)} fits`;
  const message = `${subject} several scripts: ${tied.map(({ path }) => path).join(", ")}.`;
  const fix = namesOf(tied).length > 1 ? `Name one of: ${namesOf(tied).join(", ")}.` : "Rename one of these files.";
  throw new SkillyardError("script-ambiguous", message, { fix });
}

function findScripts({ files }: SkillContent): Script[] {
  return files.flatMap((file) => {
    const name = posix.basename(file.path);
    const rank = rankOf(posix.dirname(file.path));
    if (rank === undefined || name.startsWith(".") || name === "__init__.py") return [];
    const interpreter = interpreterOf(file);
    return interpreter ? [{ name, path: file.path, bytes: file.bytes, interpreter, rank }] : [];
  });
}

function rankOf(folder: string): number | undefined {
  if (folder === "scripts") return RANK.inScripts;
  if (folder === ".") return RANK.atTop;
  return folder.startsWith("scripts/") ? RANK.inSubfolder : undefined;
}

function namesOf(scripts: Script[]): string[] {
  return [...new Set(scripts.map(({ name }) => name))].sort();
}

/** Subfolders mostly hold libraries, which must not make a skill's one command need a name. */
function entryPoints(scripts: Script[]): Script[] {
  const direct = scripts.filter(({ rank }) => rank !== RANK.inSubfolder);
  return direct.length > 0 ? direct : scripts;
}

function named(scripts: Script[], name: string): Script[] {
  const exact = scripts.filter((script) => script.name === name);
  const fitting = exact.length > 0 ? exact : scripts.filter((script) => posix.parse(script.name).name === name);
  const best = Math.min(...fitting.map(({ rank }) => rank));
  return fitting.filter(({ rank }) => rank === best);
}
