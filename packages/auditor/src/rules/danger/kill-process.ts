import { informingRule } from "./command-rule.js";

/** Kills processes. */
export const killProcess = informingRule({
  id: "kill_process",
  severity: "medium",
  description: "Kills processes",
  consequence: "A running program could be ended, and its unsaved work lost.",
  help: "Finds `kill` with the KILL signal in any spelling, `pkill`, `killall` and `taskkill`. Signal 0 only asks whether a process exists.",
  programs: ["kill", "pkill", "killall", "taskkill"],
  keywords: ["killpg"],
  command({ name, args }) {
    const line = args.map(({ value }) => value).join(" ");
    return name === "kill" ? /(?:^| )(?:-|-[sn] ?|--signal[= ])(?:9|(?:SIG)?KILL)\b/i.test(line) : !/^-0\b/.test(line);
  },
  call: (call) => /\.kill(?:pg)?$/.test(call.name) && /SIGKILL|, *9$/.test(call.argumentText.slice(0, 200)),
});
