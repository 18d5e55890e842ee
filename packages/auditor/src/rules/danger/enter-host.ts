import { informingRule } from "./command-rule.js";

/** Enters another namespace or root folder. */
export const enterHost = informingRule({
  id: "enter_host",
  severity: "critical",
  description: "Enters another namespace or root folder",
  consequence: "A command could leave its container and act on the machine itself.",
  help: "Finds `nsenter`, `chroot`, `unshare` and `pivot_root`, which can leave a container.",
  programs: ["nsenter", "chroot", "unshare", "pivot_root"],
  command: () => true,
});
