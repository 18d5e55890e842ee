import type { Question } from "@skillyard/core";
import type { Runtime } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { openInBrowser } from "../terminal/browser.js";
import { askText, isInteractive } from "../terminal/confirm.js";
import { print, printJson, warn } from "../terminal/output.js";
import { defuse, oneLine } from "../terminal/text.js";

const KEEPS = { answer: "Enter keeps your last answer", default: "Enter keeps the default" };

/** Adds `auth login` and `auth logout`. */
export function addAuthCommand(program: Command): void {
  const auth = defineCommand(program, "auth", "log a skill in to its MCP servers, or out", ["auth login tickets"]);

  defineCommand(auth, "login <name>", "answer a skill's inputs, and log in to its servers in a browser", [
    "auth login tickets",
  ]).action((name: string, _, command: Command) =>
    withRuntime(command, async (runtime) => {
      const report = await runtime.login(name, { visit, ask: isInteractive() ? ask : undefined });
      if (commonOptions(command).json) return printJson(report);
      const lines = [
        ...report.inputs.map((input) => `Saved the input "${oneLine(input)}".`),
        ...report.servers.map(({ name, login }) =>
          login === "new" ? `Logged in to "${oneLine(name)}".` : `"${oneLine(name)}" already lets this skill in.`,
        ),
      ];
      print(...(lines.length > 0 ? lines : ["Nothing was needed."]));
    }),
  );

  defineCommand(auth, "logout <name>", "revoke a skill's tokens, and forget its answers", [
    "auth logout tickets",
  ]).action((name: string, _, command: Command) =>
    withRuntime(command, async (runtime) => {
      const report = await runtime.logout(name);
      if (commonOptions(command).json) return printJson(report);
      print(
        report.loggedOut ? "Its tokens and answers are forgotten." : "Nothing was kept for this skill.",
        ...report.logins.map(({ server, problem }) =>
          oneLine(
            problem
              ? `The login to ${server} is not revoked. ${problem} Withdraw your consent there.`
              : `The login to ${server} is revoked.`,
          ),
        ),
      );
    }),
  );
}

async function withRuntime(command: Command, action: (runtime: Runtime) => Promise<void>): Promise<void> {
  const runtime = await openRuntime(commonOptions(command), { flagged: "count" });
  await action(runtime).finally(() => runtime.close());
}

function visit(url: string, server: string): void {
  warn(`To log in to "${oneLine(server)}", open this in a browser on this machine:`, `  ${url}`, "Waiting…");
  if (isInteractive()) openInBrowser(url);
}

function ask({ text, hidden, choices, keeps }: Question): Promise<string> {
  const hints = [choices && `one of ${choices.join(", ")}`, keeps && KEEPS[keeps]].filter(Boolean).join("; ");
  return askText(defuse(oneLine(`The skill asks: ${text}${hints && ` (${hints})`}`)), { hidden });
}
