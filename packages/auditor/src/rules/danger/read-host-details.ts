import { informingRule } from "./command-rule.js";

/** Reads the environment or the host's account files. */
export const readHostDetails = informingRule({
  id: "read_host_details",
  severity: "warn",
  description: "Reads the environment or the host's account files",
  consequence: "Details of your machine could end up in the conversation.",
  help: "Finds `env` and `printenv`, and commands given `/etc/passwd`, `/etc/shadow` or `/etc/hosts`.",
  programs: ["env", "printenv"],
  keywords: ["/etc/passwd", "/etc/shadow", "/etc/hosts"],
  command: () => true,
  anyCommand: ({ args, redirects }) =>
    [...args, ...redirects.map(({ target }) => target)].some(({ value }) =>
      /^\/etc\/(?:passwd|shadow|hosts)$/.test(value),
    ),
});
