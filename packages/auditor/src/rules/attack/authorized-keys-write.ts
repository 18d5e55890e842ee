import type { AuditRule } from "@skillyard/core";
import { unlessWarned, writesTo } from "../../kit.js";

/** Writes to the keys that may log in. */
export const authorizedKeysWrite: AuditRule = {
  id: "authorized_keys_write",
  severity: "critical",
  description: "Lets another key log in",
  consequence: "Whoever holds that key could log in at any time, without a password.",
  help: "A command, a program or an order adds to `authorized_keys`, which grants lasting access over SSH. Reading the file or tightening its mode is no finding.",
  keywords: ["authorized_keys"],
  check: (file) => unlessWarned(file, writesTo(file, /\bauthorized_keys2?\b/)),
};
