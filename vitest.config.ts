import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { serverThreads } from "./test/server-threads.js";

export default defineConfig({
  plugins: [serverThreads()],
  ssr: { resolve: { conditions: ["@skillyard/source", "node"] } },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.ts", "test/**/*.test.ts"],
    // No test mocks a module, and importing the audit rules again for each file would triple the time.
    isolate: false,
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
