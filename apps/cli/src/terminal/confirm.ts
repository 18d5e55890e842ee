import { once } from "node:events";
import { SkillyardError } from "@skillyard/core";
import { cut } from "./table.js";
import { defuse, oneLine } from "./text.js";

const HINT_WIDTH = 50;

/** Whether a person is there to be asked. */
export function isInteractive(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}

/** A person's Ctrl-C or Ctrl-D at a question. It ends the command, where a "no" only answers that question. */
export class Quit extends SkillyardError {
  constructor() {
    super("declined", "Nothing more was changed.");
  }
}

/** Asks a question whose default is no. */
export async function ask(question: string): Promise<boolean> {
  const { confirm } = await import("@clack/prompts");
  const answer = await settled(confirm({ message: defuse(question), initialValue: false, output: process.stderr }));
  if (typeof answer !== "boolean") throw new Quit();
  return answer;
}

/** Asks for a line of text, which is not shown if it is `hidden`. */
export async function askText(question: string, { hidden = false } = {}): Promise<string> {
  const { password, text } = await import("@clack/prompts");
  const answer = await settled((hidden ? password : text)({ message: question, output: process.stderr }));
  if (typeof answer !== "string") throw declined();
  return answer;
}

/** Goes on only if a person agrees, at the terminal or with `-y`. */
export async function requireConsent(question: string, { yes }: { yes?: boolean }): Promise<void> {
  if (yes) return;
  if (!isInteractive()) {
    throw new SkillyardError("confirmation-needed", "This needs a person's answer, and there is no terminal.", {
      fix: "Run it in a terminal, or pass -y if the user has agreed.",
    });
  }
  if (!(await ask(question))) throw declined();
}

/** Lets a person pick from a list, and returns the indexes; none if they give up. */
export async function pick(
  question: string,
  choices: readonly { name: string; description: string }[],
  { all = false } = {},
): Promise<number[]> {
  const { multiselect } = await import("@clack/prompts");
  const options = choices.map(({ name, description }, value) => ({
    value,
    label: defuse(oneLine(name)),
    hint: cut(defuse(oneLine(description)), HINT_WIDTH),
  }));
  const answer = await settled(
    multiselect({
      message: question,
      options,
      initialValues: all ? [...options.keys()] : [],
      maxItems: 15,
      output: process.stderr,
    }),
  );
  return Array.isArray(answer) ? answer : [];
}

/** The error for a person's "no". */
export function declined(): SkillyardError {
  return new SkillyardError("declined", "Nothing was changed.");
}

/** After Ctrl-D a prompt never settles, and the process has nothing left to do. */
function settled<Answer>(prompt: Promise<Answer>): Promise<Answer | undefined> {
  return Promise.race([prompt, once(process, "beforeExit").then(() => undefined)]);
}
