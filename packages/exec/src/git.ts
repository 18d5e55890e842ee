import { dirname } from "node:path";
import { type ExecuteResult, execute } from "./execute.js";

// A repository's own config must not make git start a program, or reach the network.
const SETTINGS = ["core.fsmonitor=false", "safe.bareRepository=explicit", "protocol.allow=never"];
// Git sets most others for its hooks, where they name the repository that called us.
const USERS_VARIABLE = /^(?!GIT_)|^GIT_(?:CONFIG_|EXEC_PATH$|CEILING_DIRECTORIES$|DISCOVERY_ACROSS_FILESYSTEM$)/i;

/** Asks git about a local repository, which `-C` names. */
export function askGit(args: readonly string[], input = ""): Promise<ExecuteResult> {
  const inherited = Object.entries(process.env).filter(([name]) => USERS_VARIABLE.test(name));
  return execute({
    command: "git",
    args: [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args],
    // Windows looks for a program in the working folder first, which must not be the skill's.
    cwd: dirname(process.execPath),
    env: { ...Object.fromEntries(inherited), LC_ALL: "C", GIT_NO_LAZY_FETCH: "1" },
    input,
    timeoutMs: 60_000,
  });
}
