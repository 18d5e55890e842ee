import { existsSync, statSync } from "node:fs";
import path, { type PlatformPath } from "node:path";
import { expandHome, type Host, once } from "@skillyard/core";
import which from "which";
import { readVariable } from "./variables.js";

const DEFAULT_PATHEXT = ".COM;.EXE;.BAT;.CMD";
const HAS_FOLDER = /[/\\]/;

/**
 * Makes the function that finds a binary by the rules of a system. Relative paths and entries of PATH are left out, or
 * a cloned repository could supply the binaries that its own skills require.
 */
export function createFinder({ os, home, env }: Omit<Host, "which">): Host["which"] {
  const variable = readVariable(env, "PATH", os) ?? "";
  if (os === "windows") return windowsFinder(variable, readVariable(env, "PATHEXT", os) || DEFAULT_PATHEXT, home);

  // Each folder costs `which` an exception for each binary that it lacks.
  const searchPath = once(() =>
    [...new Set(variable.split(":"))].filter((folder) => path.isAbsolute(folder) && existsSync(folder)).join(":"),
  );
  return (binary) => {
    const name = HAS_FOLDER.test(binary) ? expandHome(binary, home) : binary;
    // To `which`, an empty PATH is the current folder.
    if (HAS_FOLDER.test(name) ? !path.isAbsolute(name) : searchPath() === "") return undefined;
    return which.sync(name, { path: searchPath(), delimiter: ":", nothrow: true }) ?? undefined;
  };
}

/** `which` cannot serve here: on Windows it always tries the current folder first, and elsewhere it knows no PATHEXT. */
function windowsFinder(variable: string, pathExt: string, home: string): Host["which"] {
  // A path that starts with a slash is read as this machine reads it, so a Windows host can have real folders anywhere.
  const syntaxOf = (text: string): PlatformPath => (text.startsWith("/") ? path : path.win32);
  const isAbsolute = (text: string): boolean => syntaxOf(text).isAbsolute(text);
  const folders = windowsEntries(variable).filter(isAbsolute);
  const extensions = pathExt.toLowerCase().match(/\.[^;\s]+/g) ?? [];

  function locations(binary: string): string[] {
    if (!HAS_FOLDER.test(binary)) return folders.map((folder) => syntaxOf(folder).join(folder, binary));
    const location = expandHome(binary, home);
    return isAbsolute(location) ? [syntaxOf(location).normalize(location)] : [];
  }

  function spellings(location: string): string[] {
    const hasOne = extensions.some((extension) => location.toLowerCase().endsWith(extension));
    return hasOne ? [location] : extensions.map((extension) => location + extension);
  }

  return (binary) => locations(binary).flatMap(spellings).find(isFile);
}

/** Quotes may hold a semicolon. */
function windowsEntries(variable: string): string[] {
  return (variable.match(/(?:"[^"]*"|[^;])+/g) ?? []).map((entry) => entry.replaceAll('"', "").trim());
}

/** On Windows the extension alone makes a file a program. */
function isFile(location: string): boolean {
  return existsSync(location) && statSync(location, { throwIfNoEntry: false })?.isFile() === true;
}
