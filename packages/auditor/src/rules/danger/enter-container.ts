import { informingRule } from "./command-rule.js";
import { kubernetesVerb } from "./kubernetes.js";

/** Runs a command inside a pod. */
export const enterContainer = informingRule({
  id: "enter_container",
  severity: "high",
  description: "Runs a command inside a pod",
  consequence: "Data and secrets inside the container could be read or changed.",
  help: "Finds `kubectl exec`, `attach`, `debug` and `cp`. The other rules judge the command after `--`.",
  programs: ["kubectl", "oc"],
  command: ({ args }) => /^(?:exec|attach|debug|cp|rsh)(?: |$)/.test(kubernetesVerb(args)),
});
