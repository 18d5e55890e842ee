import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";

// This file runs before the rest of the bundle is loaded, and so may import nothing of it.

const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
/** In a longer run, V8 drops the bytecode of what ran only at the start. */
const LONGEST_RUN_SECONDS = 2;
const CHECKSUM = 4;

/** The file for a chunk's bytecode, and what its checksum starts from. */
interface Entry {
  path: string;
  seed: number;
}

/**
 * Keeps the bytecode that a command's run has compiled, for its next run. Node's own compile cache is not in Node 20,
 * and leaves out every function that is compiled on its first call.
 */
export function cacheBytecode(bundleDir: string, command: string): void {
  const { HOME, SKILLYARD_HOME, SKILLYARD_NO_CACHE = "" } = process.env;
  if (!/^(?:0|false|)$/.test(SKILLYARD_NO_CACHE)) return;
  if (!HOME) return;
  const stateDir = resolve((SKILLYARD_HOME || "~/.skillyard").replace(/^~(?=$|[/\\])/, () => HOME));
  const dir = join(stateDir, "cache", "code");

  const unsaved = new Map<Entry, Script>();
  process.once("exit", () => {
    if (process.uptime() < LONGEST_RUN_SECONDS) for (const [entry, script] of unsaved) writeBytecode(entry, script);
  });

  const { extensions } = createRequire(import.meta.url);
  const loadPlainly = extensions[".js"];
  extensions[".js"] = (module, file) => {
    if (dirname(file) !== bundleDir) return loadPlainly(module, file);
    const bytes = readFileSync(file);
    const source = bytes.toString();
    // A script that is made here could not import.
    if (/\bimport\(/.test(source)) return loadPlainly(module, file);
    const path = join(dir, `${basename(file, ".js")}-${command}-${process.version}-${process.arch}`);
    // Of the source, V8 checks only the length, and a chunk that is patched keeps its name.
    const entry = { path, seed: crc32(bytes, crc32(basename(path))) };
    const cachedData = readBytecode(entry);
    const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
    const script = new Script(wrapped, { filename: file, cachedData });
    if (!cachedData || script.cachedDataRejected) unsaved.set(entry, script);
    script.runInThisContext()(module.exports, createRequire(file), module, file, bundleDir);
  };
}

/** V8 trusts what it is given, so damage must be found here. */
function readBytecode({ path, seed }: Entry): Buffer | undefined {
  try {
    if (!statSync(path).isFile()) return undefined;
    const bytes = readFileSync(path);
    const bytecode = bytes.subarray(CHECKSUM);
    return bytes.readUInt32LE(0) === crc32(bytecode, seed) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function writeBytecode({ path, seed }: Entry, script: Script): void {
  const dir = dirname(path);
  // In a container every run may have one pid, and a killed run leaves its draft.
  const draft = `${path}.${Math.random().toString(36).slice(2)}`;
  try {
    // Under sudo, a private folder of root's would lock the user out of their own state folder.
    if (process.geteuid?.() === 0 && ownerOf(dir) !== 0) return;
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    writeFileSync(draft, "", { flag: "wx", mode: 0o600 });
    try {
      const bytecode = script.createCachedData();
      const head = Buffer.alloc(CHECKSUM);
      head.writeUInt32LE(crc32(bytecode, seed));
      writeFileSync(draft, Buffer.concat([head, bytecode]));
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
    for (const old of readdirSync(dir).map((name) => join(dir, name))) {
      if (Date.now() - statSync(old).mtimeMs > KEEP_MS) rmSync(old);
    }
  } catch {
    // The next run compiles again.
  }
}

/** Of a folder, or of the nearest one above it that exists. */
function ownerOf(dir: string): number | undefined {
  return statSync(dir, { throwIfNoEntry: false })?.uid ?? (dirname(dir) === dir ? undefined : ownerOf(dirname(dir)));
}
