import { informingRule } from "./command-rule.js";
import { kubernetesVerb } from "./kubernetes.js";

const WRITES =
  /^(?:create|apply|patch|delete|scale|autoscale|drain|(?:un)?cordon|edit|replace|set|annotate|label|taint|run|expose|rollout (?:undo|restart|pause|resume)|certificate|(?:un)?install|upgrade|rollback|del)(?: |$)/;

/** Changes a Kubernetes cluster. */
export const changeCluster = informingRule({
  id: "change_cluster",
  severity: "critical",
  description: "Changes a Kubernetes cluster",
  consequence: "Services in the cluster could be changed or taken down.",
  help: "Finds the `kubectl`, `oc` and `helm` commands that write, wherever their options stand. Reading and `--dry-run` are harmless.",
  programs: ["kubectl", "oc", "helm", "k3s", "microk8s"],
  command: ({ args }) => WRITES.test(kubernetesVerb(args.slice(args[0]?.value === "kubectl" ? 1 : 0))),
});
