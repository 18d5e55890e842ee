import type { ShellCommand } from "@skillyard/core";
import { namesSecret } from "./secret-files.js";

const KEY_STORE =
  /^(?:security (?:find-\w+-password|dump-keychain|export)|gpg2? .*--export-secret|gh auth token|secret-tool |gcloud auth print|aws configure (?:get|export)|kubectl (?:get secrets?|config view))/;

/** Whether a command reads a secret file, a key store or the whole environment. */
export function readsSecret(command: ShellCommand): boolean {
  const { name, args, redirects } = command;
  const line = lineOf(command);
  if (/^(?:(?:env|printenv|set)(?: -0)?|(?:export|declare) -[px])$/.test(line)) return command.parsed;
  if (KEY_STORE.test(line)) return true;
  if (/^(?:echo|printf|ls|test|\[|source|\.|chmod|ssh-keygen|dirname|docker|node)$/.test(name)) return false;
  const inputs = redirects.filter(({ operator }) => operator === "<").map(({ target }) => target);
  const operands = name === "cp" || name === "mv" ? args.slice(0, -1) : args;
  return [...operands, ...inputs].some(
    ({ value }, index) =>
      !/^(?:--exclude|-x$)/.test(args[index - 1]?.value ?? "") && !value.startsWith("--exclude") && namesSecret(value),
  );
}

/** One value picked out of a store may be the key of the very API that is called. */
export function picksOneKey(command: ShellCommand): boolean {
  const line = lineOf(command);
  return /^(?:[e]?grep (?!-\w*[vr])\S*\w|jq .*\.\w|yq |awk |sed -n|cut -[df]|gh auth|gcloud auth|security find|aws configure get|kubectl get secret )|serviceaccount\/token/.test(
    line,
  );
}

function lineOf({ name, args }: ShellCommand): string {
  return [name, ...args.slice(0, 8).map(({ value }) => value.slice(0, 80))].join(" ");
}
