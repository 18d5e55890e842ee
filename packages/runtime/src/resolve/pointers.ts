import { SPEC_LIMITS, shortened } from "@skillyard/core/internal";

/** What the model has, so that a text names no tool that it lacks. */
export interface MountedTools {
  /** The tools that the model was given, such as those of `agentTools`. */
  tools?: readonly { readonly name: string }[] | undefined;
}

/** A skill by its own name, which a keyword file's entry need not share. */
export interface Pointed {
  name: string;
  description: string;
  path: string;
}

const MOST_OFFERED = 160;
const LINE_BREAKING = /[\s\p{Cc}\u202A-\u202E\u2066-\u2069]+/gu;

/** Whether the model was given this tool. */
export function hasTool({ tools = [] }: MountedTools, name: string): boolean {
  return tools.some((tool) => tool.name === name);
}

/** The sentence that tells a model how to load a skill. A remote client has no file to read. */
export function readingOf({ name, path }: Pointed, model: MountedTools & { remote: boolean }): string {
  if (model.remote || hasTool(model, "read_skill")) return `Call read_skill with ${JSON.stringify({ skill: name })}`;
  return `Read its instructions in ${/\p{Cc}/u.test(path) ? JSON.stringify(path) : path}`;
}

/** Texts that stand in for a body which does not fit. */
export function pointersTo({ name, description }: Pointed, reading: string): [long: string, short: string] {
  return [
    `Skill: ${name}\n${shortened(description, SPEC_LIMITS.description)}\n${reading}`,
    `Skill: ${name}\n${reading}`,
  ];
}

/** The one line that offers a possible match. */
export function offerOf({ name, description }: Pointed, reading: string): string {
  const about = `${name}: ${shortened(description.replace(LINE_BREAKING, " ").trim(), MOST_OFFERED)}`;
  return `- ${about.replace(LINE_BREAKING, " ")} (${reading})`;
}
