import type { AuditRule } from "@skillyard/core";
import { downloadsThatRun, unlessWarned } from "../../kit.js";

/** Code that is fetched with curl and run unseen. */
export const curlPipeBash: AuditRule = {
  id: "curl_pipe_bash",
  severity: "critical",
  description: "Runs code downloaded with curl",
  consequence: "Whoever controls that address could run any code on your machine.",
  help: "A download that is run through a pipe, a substitution, a variable or a file, by any shell or interpreter. A warning that quotes the command is harmless.",
  programs: ["curl"],
  check: (file) => unlessWarned(file, downloadsThatRun(file, "curl")),
};
