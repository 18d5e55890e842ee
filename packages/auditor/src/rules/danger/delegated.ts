import type { ShellCommand } from "@skillyard/core";
import { commandsOf, quoted } from "../../code/processes.js";
import { isShell, readOptions } from "../../kit.js";

const MOST_LEVELS = 3;
/** A longer word is a substitution that was too large to parse once, let alone at each level. */
const LONGEST_PROGRAM = 32 * 1024;
const SSH_VALUED = "-i -p -l -o -F -J -L -R -D -c -b".split(" ");

/** A command, and those that it hands to `ssh`, `kubectl exec`, `find -exec`, `trap` and the like. */
export function withDelegated(command: ShellCommand, level = 0): ShellCommand[] {
  const source = level < MOST_LEVELS && command.parsed ? delegatedSource(command) : "";
  return source
    ? [command, ...commandsOf(source, command).flatMap((inner) => withDelegated(inner, level + 1))]
    : [command];
}

function delegatedSource({ name, program, args, redirects, pipedFrom }: ShellCommand): string {
  const words = args.map(({ value }) => value);
  const after = (pattern: RegExp): string[] => {
    const index = words.findIndex((word) => pattern.test(word));
    return index < 0 ? [] : words.slice(index + 1);
  };
  // A variable that holds a whole command line is split when it is run.
  if (program?.value.includes(" ") && program.commands.length === 0 && program.end - program.start < LONGEST_PROGRAM)
    return `${program.value} ${quoted(words)}`;
  if (isShell(name) && readOptions(args).operands.length === 0) {
    return pipedFrom
      .filter((from) => /^(?:echo|printf)$/.test(from.name))
      .flatMap((from) => readOptions(from.args).operands)
      .join(" ");
  }
  switch (name) {
    case "trap":
      return words[0] ?? "";
    case "find":
      return quoted(after(/^-(?:exec|ok)(?:dir)?$/));
    case "kubectl":
    case "oc":
      return quoted(after(/^--$/));
    case "nsenter":
      return quoted(fromOperand(words, 0, ["-t", "--target"]));
    case "chroot":
      return quoted(fromOperand(words, 1, []));
    case "docker":
    case "podman":
      return quoted(fromOperand(after(/^exec$/), 1, ["-u", "--user", "-e", "--env", "-w"]));
    case "ssh":
      return [
        fromOperand(words, 1, SSH_VALUED).join(" "),
        ...redirects.filter(({ operator }) => operator.startsWith("<<")).map(({ target }) => target.value),
      ].join("\n");
    default:
      return "";
  }
}

/** The words from the operand with this number on. */
function fromOperand(words: readonly string[], number: number, valued: readonly string[]): string[] {
  let left = number;
  const index = words.findIndex(
    (word, at) => !word.startsWith("-") && !valued.includes(words[at - 1] ?? "") && left-- === 0,
  );
  return index < 0 ? [] : words.slice(index);
}
