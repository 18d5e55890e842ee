import { defaultClientConditions, defineConfig } from "vite";
import { noticesPlugin } from "../../scripts/release/notices.mjs";

export default defineConfig({
  plugins: [noticesPlugin],
  // A built library is one file, with its schemas and its calls to Node. From source, only what a page uses is bundled.
  resolve: { conditions: ["@skillyard/source", ...defaultClientConditions] },
  build: {
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      experimental: { lazyBarrel: true },
      // Browsers keep this chunk through upgrades that change only the pages.
      output: { codeSplitting: { groups: [{ name: "libraries", test: /node_modules/ }] } },
      // react-query's "use client" means nothing without server components.
      onLog: (level, log, report) => log.code !== "MODULE_LEVEL_DIRECTIVE" && report(level, log),
    },
  },
  logLevel: "warn",
});
