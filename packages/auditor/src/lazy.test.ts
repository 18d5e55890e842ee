import { createRegistry, loadRules } from "@skillyard/core";
import { expect, test } from "vitest";
import { auditorPlugin } from "./index.js";
import { lazyAuditorPlugin } from "./lazy.js";

test("the lazy plugin names every built-in rule, in order", async () => {
  expect(await loadRules(createRegistry([lazyAuditorPlugin]))).toEqual(auditorPlugin.auditRules);
});
