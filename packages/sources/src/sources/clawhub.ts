import type { SkillSource } from "@skillyard/core";

/** Skills of a ClawHub registry. */
export const clawHubSource: SkillSource = {
  id: "clawhub",

  parse(text) {
    if (!/^clawhub:|^@[\w.-]+\/[\w-]+(@[^@/]+)?$/.test(text)) return undefined;
    const name = text.replace(/^clawhub:/, "");
    // The `@` of a login starts no version.
    const [, location = name, ref] = /^(?!\w+:\/\/[^/]*$)(.*[^/])@([^@/]+)$/.exec(name) ?? [];
    return { source: "clawhub", location, ...(ref && { ref }) };
  },

  fetch: async (request, context) => [await (await import("./clawhub/offer.js")).offerOf(request, context)],
  search: async (query, context) => (await import("./clawhub/search.js")).search(query, context),
};
