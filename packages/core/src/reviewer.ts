import type { AuditSubject, Finding, Severity } from "./audit.js";

/** How dangerous a skill is to run, from lowest to highest. */
export const RISKS = ["low", "medium", "high", "critical"] as const;

/** One of `RISKS`. */
export type Risk = (typeof RISKS)[number];

/** What a reviewer plugin makes of a skill. It can raise the risk, and can never approve. */
export type Opinion =
  | {
      reviewed: true;
      risk: Risk;
      summary: string;
      findings: { severity: Severity; description: string; file?: string; line?: number }[];
      model?: string;
    }
  | { reviewed: false; reason: string };

/** Reads a skill while its review is pending. */
export interface Reviewer<Settings = unknown> {
  readonly id: string;
  /** `settings` are its plugin's, if the config has any. */
  review(
    skill: AuditSubject,
    context: {
      findings: readonly Finding[];
      settings: Settings | undefined;
      env: Readonly<Record<string, string | undefined>>;
      signal?: AbortSignal | undefined;
    },
  ): Promise<Opinion>;
}

/** Which model reviews, and where it is. */
export interface AiSettings {
  provider: "anthropic" | "openai-compatible";
  model: string;
  baseUrl?: string | undefined;
  /** The variable that holds the key. */
  apiKeyEnv?: string | undefined;
  timeoutSeconds?: number | undefined;
  /** The most characters of a skill that the model can read whole. */
  maxChars?: number | undefined;
}
