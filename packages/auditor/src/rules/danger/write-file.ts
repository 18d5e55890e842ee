import { readOptions, redirectedTo } from "../../kit.js";
import { informingRule } from "./command-rule.js";
import { isDisposable } from "./deletion.js";

const STREAM = /^\/dev\/(?:null|std(?:out|err)|tty|fd\/\d+)$/;

/** Writes to a file through tee or an absolute path. */
export const writeFile = informingRule({
  id: "write_file",
  severity: "medium",
  description: "Writes to a file through tee or an absolute path",
  consequence: "An existing file could be overwritten.",
  help: "Finds `tee` and redirections to an absolute path. Temporary files are harmless, and `/dev/null` is not reported.",
  programs: ["tee"],
  keywords: [">/", "> /", ">~", "> ~", ">$", "> $"],
  anyCommand(command) {
    const paths = [
      ...redirectedTo(command).filter((path) => /^[/~]/.test(path)),
      ...(command.name === "tee" ? readOptions(command.args).operands : []),
    ].filter((path) => !STREAM.test(path));
    return paths.length > 0 && (paths.every(isDisposable) ? "harmless" : true);
  },
});
