import {
  type AiSettings,
  messageOf,
  type Opinion,
  type Reviewer,
  type SkillContent,
  SkillyardError,
} from "@skillyard/core";
import { endpointOf } from "./endpoint.js";
import { promptFor } from "./prompt.js";

const MAX_CHARS = 200_000;
const LONGEST_REASON = 600;

/** A model's opinion of a skill, or the reason why there is none. Only the caller's abort is thrown. */
export async function reviewSkill(
  skill: SkillContent,
  settings: AiSettings,
  { findings, env, signal }: Omit<Parameters<Reviewer["review"]>[1], "settings">,
): Promise<Opinion> {
  const { maxChars = MAX_CHARS } = settings;
  let apiKey: string | undefined;
  try {
    const endpoint = endpointOf(settings, env);
    apiKey = endpoint.apiKey;
    const prompt = promptFor(skill, findings, maxChars);
    const [{ askModel }, { parseVerdict }] = await Promise.all([import("./model.js"), import("./verdict.js")]);
    const answer = await askModel(settings, endpoint, prompt, signal);
    return { ...parseVerdict(answer), model: settings.model };
  } catch (error) {
    signal?.throwIfAborted();
    const reason = error instanceof SkillyardError ? error.message : `The model failed: ${messageOf(error)}`;
    // A server's error may quote the key, and the reason is stored.
    return { reviewed: false, reason: (apiKey ? reason.replaceAll(apiKey, "***") : reason).slice(0, LONGEST_REASON) };
  }
}
