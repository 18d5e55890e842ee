import type { AuditRule } from "@skillyard/core";
import { downloadsThatRun, unlessWarned } from "../../kit.js";

/** Code that is fetched with wget and run unseen. */
export const wgetPipeSh: AuditRule = {
  id: "wget_pipe_sh",
  severity: "critical",
  description: "Runs code downloaded with wget",
  consequence: "Whoever controls that address could run any code on your machine.",
  help: "A download that is run through a pipe, a substitution, a variable or a file, by any shell or interpreter. A warning that quotes the command is harmless.",
  programs: ["wget"],
  check: (file) => unlessWarned(file, downloadsThatRun(file, "wget")),
};
