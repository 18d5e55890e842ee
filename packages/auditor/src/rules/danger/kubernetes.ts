import type { ShellWord } from "@skillyard/core";
import { readOptions } from "../../kit.js";

const VALUED = (
  "-n --namespace --context --kube-context --kubeconfig --cluster --user -s --server --token --as --as-group " +
  "--request-timeout --certificate-authority --client-certificate --client-key --cache-dir -v -l --selector -f -o"
).split(" ");

/** The first two words of what `kubectl` or `helm` is told to do, such as `rollout undo`. */
export function kubernetesVerb(args: readonly ShellWord[]): string {
  // A variable before the verb holds options.
  return readOptions(args, VALUED)
    .operands.filter((word) => !word.startsWith("$"))
    .slice(0, 2)
    .join(" ");
}
