import { type Grant, type LoginOptions, SkillyardError } from "@skillyard/core";
import type { Input } from "./config.js";

/** The variable that can stand for an input: `INPUT_API_KEY` for `api-key`. */
function variableOf(id: string): string {
  const ascii = id.replace(/[^ -~]/gu, (letter) => `_${letter.codePointAt(0)?.toString(16)}`);
  return `INPUT_${ascii.replace(/\W/g, "_").toUpperCase()}`;
}

/** What the user has given for an input: its variable, or else their saved answer. */
export function answerTo(id: string, { env, credentials }: Grant): string | undefined {
  const answer = env[variableOf(id)] ?? credentials?.get(`input ${id}`);
  return typeof answer === "string" ? answer : undefined;
}

/** The error for an input that has no answer and no default. */
export function missingInput(subject: string, { id, description }: Input, { credentials }: Grant): SkillyardError {
  const variable = variableOf(id);
  const about = description ? ` (${JSON.stringify(description)})` : "";
  return new SkillyardError("missing-input", `${subject} needs the input ${JSON.stringify(id)}${about}.`, {
    fix: credentials
      ? `${credentials.loginFix}\nThat asks for it at a terminal. Without one: ${credentials.variableFix(variable)}`
      : `Set the variable ${variable}.`,
  });
}

/** Asks for each input that no variable stands for, and returns those whose answers it saved. */
export async function askForInputs(
  inputs: readonly Input[],
  grant: Grant,
  ask: NonNullable<LoginOptions["ask"]>,
): Promise<string[]> {
  const { env, credentials } = grant;
  const saved: string[] = [];
  if (!credentials) return saved;
  for (const input of inputs.filter(({ id }) => env[variableOf(id)] === undefined)) {
    const { id, description, options: choices } = input;
    const hidden = input.password && !choices;
    const keeps = answerTo(id, grant) !== undefined ? "answer" : input.default !== undefined ? "default" : undefined;
    const shown = keeps === "default" && !hidden ? ` [${input.default}]` : "";
    let answer: string;
    do answer = await ask({ text: (description || id) + shown, hidden, choices, keeps });
    while (choices && !choices.includes(answer) && !(keeps && answer === ""));
    if (keeps && answer === "") continue;
    await credentials.set(`input ${id}`, answer);
    saved.push(id);
  }
  return saved;
}
