import { SkillyardError } from "./errors.js";
import { didYouMean } from "./names.js";

/** Returns `value` as one of the choices, or throws `unknown-<noun>` with the nearest. */
export function requireChoice<Choice extends string>(noun: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === value);
  if (choice !== undefined) return choice;
  const list = `Use one of: ${choices.join(", ")}.`;
  throw new SkillyardError(`unknown-${noun}`, `There is no ${noun} "${value}".`, {
    fix: [didYouMean(value, choices), list].filter(Boolean).join(" "),
  });
}
