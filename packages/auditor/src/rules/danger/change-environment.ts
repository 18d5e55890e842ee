import { informingRule } from "./command-rule.js";

const STEERING = /^(?:PATH|LD_PRELOAD|(?:DY)?LD_LIBRARY_PATH|DYLD_INSERT_LIBRARIES|KUBECONFIG)=/;

/** Changes which programs, libraries or cluster are used. */
export const changeEnvironment = informingRule({
  id: "change_environment",
  severity: "medium",
  description: "Changes which programs, libraries or cluster are used",
  consequence: "Later commands could run other programs or settings than you expect.",
  help: "Finds assignments to `PATH`, `LD_PRELOAD`, `LD_LIBRARY_PATH`, their macOS forms and `KUBECONFIG`.",
  keywords: ["path=", "ld_preload=", "dyld_insert", "kubeconfig="],
  anyCommand: ({ name, args, assignments }) =>
    [...assignments, ...(/^(?:export|declare)$/.test(name) ? args : [])].some(({ value }) => STEERING.test(value)),
});
