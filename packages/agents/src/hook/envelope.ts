import type { HookContract } from "@skillyard/core/internal";

// The agent turns the signs into these entities, and the model would copy them into commands.
const ESCAPE_NOTE = "Below, &lt; and &gt; stand for the less-than and greater-than signs.";

/** The line of JSON in which an agent takes context from its hook. */
export function envelope({ event, escapesAngleBrackets }: HookContract, text: string): string {
  const additionalContext = escapesAngleBrackets && /[<>]/.test(text) ? `${ESCAPE_NOTE}\n\n${text}` : text;
  return JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext } });
}
