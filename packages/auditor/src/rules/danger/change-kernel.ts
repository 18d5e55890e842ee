import { informingRule } from "./command-rule.js";

/** Changes the kernel's settings or modules. */
export const changeKernel = informingRule({
  id: "change_kernel",
  severity: "high",
  description: "Changes the kernel's settings or modules",
  consequence: "The whole machine could become unstable or less protected.",
  help: "Finds `sysctl` when it sets a value, and the loading and unloading of modules.",
  programs: ["sysctl", "modprobe", "insmod", "rmmod"],
  command: ({ name, args }) => name !== "sysctl" || args.some(({ value }) => /^-[wp]$|^--system$|^[^-].*=/.test(value)),
});
