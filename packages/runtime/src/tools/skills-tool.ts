import { SkillyardError, type Tool } from "@skillyard/core";
import { requireChoice } from "@skillyard/core/internal";
import { FILTERS } from "../reports/list.js";
import { AGENT_SOURCES, type Operations } from "./operations.js";

const ACTIONS = ["list", "info", "check", "search", "install", "uninstall", "sources", "reload"] as const;

/** The actions that change no skill. */
export const READING_ACTIONS: readonly string[] = ACTIONS.filter((action) => !action.endsWith("install"));

const readingFields = {
  query: { type: "string", description: "What to look for, for search." },
  filter: { type: "string", enum: [...FILTERS], description: "Which skills to list; all by default." },
  verbose: { type: "boolean", description: "Adds each skill's path and requirements to the list." },
};

const inputSchema: Tool["inputSchema"] = {
  type: "object",
  properties: {
    action: { type: "string", enum: [...ACTIONS], description: "What to do." },
    skill: { type: "string", description: "The skill's name. To install from local, its path in the workspace." },
    source: {
      type: "string",
      enum: Object.keys(AGENT_SOURCES),
      description: "Where to install from; embedded by default.",
    },
    ...readingFields,
  },
  required: ["action"],
  additionalProperties: false,
};

/** How the tool is shown to a model that may not install. */
export const READING_FORM: Pick<Tool, "description" | "inputSchema"> = {
  description: [
    "Queries the skills. list: all of them, with their status. info: one in detail.",
    "check: why one cannot be used, and the fixes. search: find skills by a query.",
    "sources: where the user can get more. reload: rescan after skills or binaries were added.",
  ].join(" "),
  inputSchema: {
    ...inputSchema,
    properties: {
      action: { type: "string", enum: READING_ACTIONS, description: "What to do." },
      skill: { type: "string", description: "The skill's name." },
      ...readingFields,
    },
  },
};

const description = [
  "Queries and manages the skills on this machine.",
  "list: all skills with their status. info: one skill in detail. check: why a skill cannot be used, and the fixes.",
  "search: skills that are loaded or can be installed. sources: where skills can be installed from.",
  "install: add a skill to the workspace, and get the commands for its dependencies. uninstall: remove one.",
  "reload: rescan after skills or binaries were added.",
].join(" ");

/** The `skills` tool, as a JSON Schema and a handler. */
export function createSkillsTool(runtime: Operations): Tool<object> {
  return {
    name: "skills",
    description,
    inputSchema,
    call: (input, options) => handle(runtime, input, options?.signal),
  };
}

async function handle(runtime: Operations, raw: unknown, signal?: AbortSignal): Promise<object> {
  // Loaded here, so that a program which never calls the tool does not wait for zod.
  const { parseSkillsInput } = await import("./tool-input.js");
  const input = parseSkillsInput(raw);
  const action = requireChoice("action", input.action, ACTIONS);
  const forAgent = { withholdFlagged: true };
  const required = (field: "skill" | "query"): string => {
    const value = input[field];
    if (value) return value;
    throw new SkillyardError("invalid-input", `The action "${action}" needs "${field}".`, {
      fix: `For example: ${JSON.stringify({ action, [field]: "weather" })}`,
    });
  };

  switch (action) {
    case "list": {
      const { diagnostics: _, ...report } = await runtime.list({
        ...forAgent,
        filter: input.filter || undefined,
        verbose: input.verbose ?? false,
      });
      return report;
    }
    case "info":
      return runtime.info(required("skill"), forAgent);
    case "check":
      return runtime.check(required("skill"), forAgent);
    case "search":
      return runtime.search(required("query"), forAgent);
    case "install":
      return (await import("./agent-install.js")).installForAgent(
        runtime,
        { skill: required("skill"), source: input.source || "embedded" },
        signal,
      );
    case "uninstall":
      return (await import("./agent-install.js")).uninstallForAgent(runtime, required("skill"));
    case "sources":
      return runtime.sources();
    case "reload":
      return runtime.reload();
  }
}
