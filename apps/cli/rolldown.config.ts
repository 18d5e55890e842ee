import { defineConfig } from "rolldown";
import { noticesPlugin } from "../../scripts/release/notices.mjs";

// The prompt hook starts this bundle before every prompt, so a start must load only what it runs. tsup's esbuild
// cannot give that: it loads all of a package for one name from its index, and splits only ES modules, whose loader
// costs a fifth of Node's own start.
export default defineConfig({
  input: { main: "src/main.ts", worker: "@skillyard/runtime/worker" },
  platform: "node",
  resolve: {
    conditionNames: ["@skillyard/source", "node", "import", "require", "default"],
    // jsonc-parser's main file is a UMD module, whose requires a bundler cannot follow.
    mainFields: ["module", "main"],
  },
  transform: { target: "node20", define: { "process.env.SKILLYARD_BUNDLED": '"1"' } },
  // gray-matter has an `eval` for JavaScript frontmatter, an engine that the parser replaces.
  checks: { eval: false },
  output: {
    dir: "dist",
    format: "cjs",
    cleanDir: true,
    comments: { legal: true, annotation: false, jsdoc: false },
    // V8 scans all of a chunk at every start, and one character outside ASCII doubles its size in memory.
    minify: { compress: true, mangle: { keepNames: true }, codegen: { removeWhitespace: true, asciiOnly: true } },
  },
  plugins: [
    noticesPlugin,
    {
      // `yaml` reads LOG_TOKENS or LOG_STREAM for every token, which is slow, and prints to stdout if one is set.
      name: "quiet-yaml",
      transform: {
        filter: { id: /[/\\]yaml[/\\]dist[/\\]/ },
        handler: (code) => code.replace(/node_process\.env\.LOG_\w+/g, "false"),
      },
    },
    {
      // commander loads this, and the network modules with it, for subcommands in other files, which we have none of.
      name: "commander-without-child-process",
      transform: {
        filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
        handler: (code) => code.replace("require('node:child_process')", "undefined"),
      },
    },
    {
      name: "mark-commonjs",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
      },
    },
  ],
});
