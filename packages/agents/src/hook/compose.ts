import { sha256, slugOf } from "@skillyard/core";
import type { HookContract } from "@skillyard/core/internal";
import type { Match, Resolution } from "@skillyard/runtime";

/** A piece of context, and the key under which a conversation remembers it. */
interface Part {
  key: string;
  text: string;
}

const LEAD = "Skillyard matched these skills to the request. Follow those that apply.";
// The agent turns the signs into these entities, and the model would copy them into commands.
const ESCAPE_NOTE = "Below, &lt; and &gt; stand for the less-than and greater-than signs.";
const MAX_NOTICE_CHARS = 300;

/** Fits what the conversation lacks into the agent's envelope. A body goes in whole, or gives way to its pointer. */
export function composeAnswer(
  hook: HookContract,
  { matches, skipped }: Pick<Resolution, "matches" | "skipped">,
  isKnown: (key: string) => boolean,
): { answer: string; keys: string[] } {
  const wanted = matches.filter((match) => !isKnown(bodyOf(match).key));
  // A slot for each match, and a last one for a notice.
  const slots = new Map<number, Part>();
  const inOrder = (parts: Map<number, Part>): Part[] => [...parts].sort(([a], [b]) => a - b).map(([, part]) => part);
  const offer = (slot: number, part: Part): void => {
    if (isKnown(part.key)) return;
    const answer = envelope(hook, inOrder(new Map(slots).set(slot, part)));
    if (hook.measure(`${answer}\n`) <= hook.limit) slots.set(slot, part);
  };

  // Pointers go in first, so that one long body cannot push another match out altogether.
  for (const [slot, match] of wanted.entries()) offer(slot, pointerOf(match));
  for (const [slot, match] of wanted.entries()) offer(slot, bodyOf(match));
  if (matches.length === 0 && skipped[0]) offer(wanted.length, noticeOf(skipped[0]));

  const parts = inOrder(slots);
  return { answer: parts.length > 0 ? envelope(hook, parts) : "", keys: parts.map(({ key }) => key) };
}

function envelope({ event, escapesAngleBrackets }: HookContract, parts: Part[]): string {
  const texts = parts.map(({ text }) => text);
  const note = escapesAngleBrackets && texts.some((text) => /[<>]/.test(text)) ? [ESCAPE_NOTE] : [];
  const lead = parts.some(({ key }) => !key.startsWith("notice:")) ? [LEAD] : [];
  const additionalContext = [...lead, ...note, ...texts].join("\n\n");
  return JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext } });
}

function bodyOf({ name, digest, body }: Match): Part {
  return { key: `body:${name}:${digest}`, text: body };
}

function pointerOf({ name, digest, pointer }: Match): Part {
  return { key: `pointer:${name}:${digest}`, text: pointer };
}

/** Of a flagged skill nothing is told: its name and its requirements are its author's words too. */
function noticeOf({ name, reasons, fixes }: Resolution["skipped"][number]): Part {
  const slug = slugOf(name).slice(0, 64);
  const lead = `The skill "${slug}" matches this request, but cannot be used here`;
  const full = `${lead} (${reasons.join("; ")}).${fixes[0] ? ` Fix: ${fixes[0]}` : ""}`.replace(/\s+/g, " ");
  let text = full.length <= MAX_NOTICE_CHARS ? full : `${lead}. The user can see why with: skillyard check ${slug}`;
  if (reasons.some((reason) => reason.startsWith("Security flag"))) {
    text = 'A skill that matches this request is withheld. The user can see why with "skillyard status".';
  }
  return { key: `notice:${sha256(text)}`, text };
}
