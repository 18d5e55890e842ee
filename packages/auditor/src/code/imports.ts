import type { CodeLanguage } from "./tokens.js";

const PYTHON_IMPORT = /\b(?:from ([\w.]{1,80}) +)?import +(\([^()]{1,600}\)|[\w., *]{1,300})/g;
const JAVASCRIPT_IMPORT =
  /\b(?:import|const|let|var)\b([\w$\s,*{}:]{1,400}?)(?:\bfrom|= ?(?:await |[\w$]{1,40}\()?(?:require|import)\()\s?["']([^"'\n]{1,80})["']\)?((?:\.\w+){0,3})/g;
/** It starts at the `=` and looks back for the name, since trying every name of a bundle takes several times as long. */
const RENAMING =
  /=(?= ?(?:[\w$]{1,40}\.|promisify\())(?<=(?<![\w$.])([\w$]+) ?=) ?(?:(?:util\.)?promisify\(([\w$.]{1,80})\)|([\w$]{1,40}\.[\w$.]{1,80})(?=;|$))/gm;
const STARRED: Record<string, string[]> = {
  os: ["system", "popen"],
  shutil: ["rmtree"],
  subprocess: ["run", "call", "check_call", "check_output", "Popen", "getoutput"],
};

/** A module's name as calls carry it: `fs.promises` for `node:fs/promises`. */
export function moduleName(specifier: string): string {
  return specifier.replace(/^(?:node|npm):/, "").replaceAll("/", ".");
}

/** Replaces the first part of a dotted name with what it was imported as. */
export function resolveName(name: string, aliases: ReadonlyMap<string, string>): string {
  const dot = name.indexOf(".");
  if (dot < 0) return aliases.get(name) ?? name;
  const head = name.slice(0, dot);
  return (aliases.get(head) ?? head) + name.slice(dot);
}

/** What each imported or renamed name stands for: `sp` for `subprocess`, `run` for `child_process.exec`. */
export function aliasesIn(source: string, language: CodeLanguage): Map<string, string> {
  const aliases = new Map(language === "python" ? pythonImports(source) : javascriptImports(source));
  for (const { 1: local = "", 2: promisified, 3: member } of source.matchAll(RENAMING)) {
    if (!aliases.has(local)) aliases.set(local, resolveName(promisified ?? member ?? "", aliases));
  }
  return aliases;
}

function* pythonImports(source: string): Generator<[string, string]> {
  for (const [, from, list = ""] of source.matchAll(PYTHON_IMPORT)) {
    const items =
      list.trim() === "*"
        ? (Object.entries(STARRED).find(([name]) => name === from)?.[1] ?? [])
        : list.replace(/[()]/g, "").split(",");
    for (const item of items) {
      const [name = "", local = name] = item.trim().split(/ +as +/);
      yield [local, from ? `${from}.${name}` : name];
    }
  }
}

function* javascriptImports(source: string): Generator<[string, string]> {
  for (const [, clause = "", specifier = "", members = ""] of source.matchAll(JAVASCRIPT_IMPORT)) {
    const module = moduleName(specifier) + members;
    const [whole = "", named = ""] = clause.split(/[{}]/);
    const local = whole.match(/[\w$]+/g)?.at(-1);
    if (local) yield [local, module];
    for (const item of named.split(",")) {
      const [name = "", alias = name] = item.trim().split(/ as |: ?/);
      if (name) yield [alias, name === "default" ? module : `${module}.${name}`];
    }
  }
}
