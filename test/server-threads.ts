import { writeFile } from "node:fs/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Plugin } from "vitest/config";

const inServer = (path: string): string => fileURLToPath(new URL(`../apps/server/${path}`, import.meta.url));

/** Node cannot start a thread from TypeScript. So when a test first imports the server, its threads' programs are built. */
export function serverThreads(): Plugin {
  const outDir = inServer("node_modules/.cache/threads/");
  return {
    name: "server-threads",
    async transform(code, id) {
      if (!id.endsWith("apps/server/src/threads/programs.ts")) return undefined;
      const [{ build }, { default: app }] = await Promise.all([import("tsup"), import("../tsup.app.config.js")]);
      const entry = Object.fromEntries(
        ["skill-thread", "sqlite-thread"].map((name) => [name, inServer(`src/${name}.ts`)]),
      );
      // Another run may be using what is there.
      await build({ ...app, entry, outDir, external: ["libsql"], clean: false, config: false, silent: true });
      await writeFile(`${outDir}package.json`, '{ "type": "module" }');
      return code.replace("import.meta.url", JSON.stringify(pathToFileURL(outDir).href));
    },
  };
}
