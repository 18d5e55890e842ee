import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

/** Connects to another machine. */
export const useNetwork = informingRule({
  id: "use_network",
  severity: "medium",
  description: "Connects to another machine",
  consequence: "The other side could learn what is sent, and decides what comes back.",
  help: "Finds `curl`, `wget`, `netcat`, `socat`, `ssh`, `scp` and `rsync`.",
  programs: ["curl", "wget", "nc", "ncat", "netcat", "socat", "telnet", "ssh", "scp", "sftp", "rsync"],
  command: ({ args }) => readOptions(args).operands.length > 0,
});
