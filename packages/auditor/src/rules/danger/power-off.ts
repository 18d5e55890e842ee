import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

/** Restarts or shuts down the machine. */
export const powerOff = informingRule({
  id: "power_off",
  severity: "medium",
  description: "Restarts or shuts down the machine",
  consequence: "The machine could go down, with all that runs on it.",
  help: "Finds `reboot`, `shutdown`, `halt`, `poweroff`, and the same through `systemctl` or `init`.",
  programs: ["reboot", "shutdown", "halt", "poweroff", "systemctl", "init", "telinit"],
  command({ name, args }) {
    const options = readOptions(args);
    if (name === "systemctl")
      return options.operands.some((word) =>
        /^(?:(?:soft-)?reboot|poweroff|halt|kexec|suspend|hibernate)(?:\.target)?$/.test(word),
      );
    return name.endsWith("init") ? /^[06]$/.test(options.operands[0] ?? "") : !options.has("-c");
  },
});
