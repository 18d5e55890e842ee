import {
  type AiSettings,
  API_VERSION,
  type Opinion,
  type Plugin,
  type Reviewer,
  type SkillContent,
} from "@skillyard/core";

/** It reads a skill's files alone, so a caller needs no parser to give it a manifest. */
interface AiReviewer extends Reviewer<AiSettings> {
  review(skill: SkillContent, context: Parameters<Reviewer<AiSettings>["review"]>[1]): Promise<Opinion>;
}

/** Has a language model read each skill under review, as `review.ai` configures it. */
export const aiReviewerPlugin: Omit<Plugin, "reviewers"> & { readonly reviewers: readonly [AiReviewer] } = {
  name: "@skillyard/review-ai",
  apiVersion: API_VERSION,
  settingsKey: "review.ai",
  reviewers: [
    {
      id: "ai",
      async review(skill, { settings, ...context }) {
        if (!settings) return { reviewed: false, reason: "No model is configured: set review.ai in the config." };
        const { reviewSkill } = await import("./review.js");
        return reviewSkill(skill, settings, context);
      },
    },
  ],
};
