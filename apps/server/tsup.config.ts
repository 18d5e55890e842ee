import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";
import { NOTICES_FILE, noticesFor } from "../../scripts/release/notices.mjs";
import app from "../../tsup.app.config.js";

const METAFILE = "dist/metafile-esm.json";

export default defineConfig({
  ...app,
  entry: ["src/main.ts", "src/skill-thread.ts", "src/sqlite-thread.ts"],
  // libsql stays outside as a dependency. pg asks for pg-native only if it is told to use it.
  external: ["pg-native"],
  metafile: true,
  async onSuccess() {
    const { inputs } = JSON.parse(await readFile(METAFILE, "utf8"));
    await writeFile(`dist/${NOTICES_FILE}`, noticesFor(Object.keys(inputs)));
    await rm(METAFILE);
    // turbo.json has the pages built first.
    await cp("../web/dist", "dist/web", { recursive: true });
  },
});
