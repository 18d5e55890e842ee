import type { AiSettings } from "@skillyard/core";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";
import { APICallError, generateText, wrapLanguageModel } from "ai";
import { type Outcome, withBackoff } from "./backoff.js";
import type { Endpoint } from "./endpoint.js";
import { failureOf } from "./failure.js";
import type { Prompt } from "./prompt.js";
import { unreviewed } from "./unreviewed.js";
import { malformed, VERDICT_SCHEMA } from "./verdict.js";

const TIMEOUT_SECONDS = 120;
const ANSWER_TOKENS = 8192;
// No context window is smaller, and text has far fewer visible characters to a token.
const SMALLEST_WINDOW = 1024;
const MOST_CHARS_PER_TOKEN = 8;

/** The model's whole answer to a prompt. */
export async function askModel(
  settings: AiSettings,
  endpoint: Endpoint,
  { system, user }: Prompt,
  signal: AbortSignal | undefined,
): Promise<string> {
  const { provider, timeoutSeconds = TIMEOUT_SECONDS } = settings;
  // Small local models write JSON only when their server holds them to a schema.
  let hasSchema = provider === "openai-compatible";
  const model = wrapLanguageModel({
    model: await modelOf(settings, endpoint),
    middleware: {
      specificationVersion: "v3",
      // Not the SDK's `output`, which would also parse the answer, and refuse one in a fence.
      transformParams: async ({ params }) =>
        hasSchema ? { ...params, responseFormat: { type: "json", name: "verdict", schema: VERDICT_SCHEMA } } : params,
      // The SDK prints warnings, and its own switch for that is a global, which is the host program's to set.
      wrapGenerate: async ({ doGenerate }) => ({ ...(await doGenerate()), warnings: [] }),
    },
  });

  async function request(abortSignal: AbortSignal): Promise<Outcome<Awaited<ReturnType<typeof generateText>>>> {
    try {
      // Anthropic needs a limit. The others disagree on its name, and have their own.
      const limit = provider === "anthropic" && { maxOutputTokens: ANSWER_TOKENS };
      return { answer: await generateText({ model, system, prompt: user, ...limit, maxRetries: 0, abortSignal }) };
    } catch (error) {
      if (abortSignal.aborted || !APICallError.isInstance(error)) throw error;
      const failure = failureOf(error, endpoint);
      if (failure.kind !== "schema" || !hasSchema) return failure;
      hasSchema = false;
      return request(abortSignal);
    }
  }

  const { text, finishReason, usage } = await withBackoff(request, timeoutSeconds, signal);
  if (finishReason === "length")
    throw unreviewed("The model's answer was cut short: it filled the context window, or the limit for an answer.");
  if (finishReason !== "stop" && finishReason !== "other") throw malformed(`it was cut short (${finishReason})`);

  // Ollama drops what does not fit its window, and only the count of tokens shows it.
  const read = usage.inputTokens ?? 0;
  if (read >= SMALLEST_WINDOW && read * MOST_CHARS_PER_TOKEN < (system + user).replace(/\s/g, "").length)
    throw unreviewed(`The model read only ${read} tokens, which is not the whole skill. Enlarge its context window.`);
  return text;
}

async function modelOf({ provider, model }: AiSettings, { baseUrl, apiKey }: Endpoint) {
  // A redirect would take the key and the skill to an address that nobody configured.
  const direct: typeof fetch = (input, init) => proxiedFetch(String(input), { ...init, redirect: "manual" });
  // An empty key keeps the SDK from looking for one in the process's environment.
  const options = { baseURL: baseUrl, apiKey: apiKey ?? "", fetch: direct };
  if (provider === "anthropic") return (await import("@ai-sdk/anthropic")).createAnthropic(options)(model);
  return (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
    name: provider,
    supportsStructuredOutputs: true,
    ...options,
  })(model);
}
