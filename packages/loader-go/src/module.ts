import { posix } from "node:path";
import type { SkillFile } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { SDK_FILES } from "./sdk.generated.js";

const SDK_MODULE = "skillyard/skill";
const DEFAULT_MODULE = "skill";
/** Module files can name code elsewhere, and assembly can `#include` any file on the machine. */
const LEFT_OUT = /^(go\.(mod|sum|work|work\.sum)|.*\.(s|sx))$/i;

/** The files to compile, by path: the skill under `skill/`, as a module that can import nothing but `sdk/` and Go's own. */
export function layOutModule(files: readonly SkillFile[], goVersion: string): Map<string, Uint8Array | string> {
  const tree = new Map<string, Uint8Array | string>();
  for (const [name, text] of Object.entries(SDK_FILES)) tree.set(`sdk/${name}`, text);
  for (const { path, bytes } of files) {
    if (LEFT_OUT.test(posix.basename(path))) continue;
    // The compiler reads only UTF-8.
    tree.set(`skill/${path}`, path.endsWith(".go") ? requireText(bytes, "not-text", path).text : bytes);
  }
  const own = files.find(({ path }) => path === "go.mod");
  return tree.set("skill/go.mod", moduleFile(own ? requireText(own.bytes, "not-text", own.path).text : "", goVersion));
}

/** Of a skill's own go.mod, only its name and its language version count. */
function moduleFile(own: string, goVersion: string): string {
  const name = /^\s*module\s+"?([\w.~/-]+)/m.exec(own)?.[1] ?? DEFAULT_MODULE;
  const version = /^\s*go\s+(\d+\.\d+)/m.exec(own)?.[1] ?? goVersion;
  return `module ${name}\n\ngo ${version}\n\nrequire ${SDK_MODULE} v0.0.0\n\nreplace ${SDK_MODULE} => ../sdk\n`;
}
