import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

/** Mounts or unmounts a file system. */
export const changeMounts = informingRule({
  id: "change_mounts",
  severity: "high",
  description: "Mounts or unmounts a file system",
  consequence: "Files could become unreachable, or reachable where they should not be.",
  help: "Finds `mount` with a target, `umount`, `swapon` and `swapoff`. Listing the mounts is not reported.",
  programs: ["mount", "umount", "swapon", "swapoff"],
  command({ args }) {
    const options = readOptions(args, ["-t", "--types"]);
    return options.operands.length > 0 || options.has("-a", "--all");
  },
});
