import type { Tool } from "@skillyard/core";
import type { RunResult } from "@skillyard/runner";
import type { ContextOptions } from "../../resolve/context.js";
import type { Operations } from "../operations.js";
import { createRunSkillTool } from "../run-skill-tool.js";
import { createSkillsTool, READING_FORM } from "../skills-tool.js";
import type { Call, ToolAnswer } from "./answer.js";
import { MOST_OUTPUT } from "./cut.js";
import type * as Handlers from "./handlers.js";

/** Which tools a model gets. */
export interface AgentToolsOptions {
  /** Leaves out all that installs or executes, whatever `install` and `execute` say. */
  readOnly?: boolean | undefined;
  /** False takes the actions `install` and `uninstall` from the `skills` tool. */
  install?: boolean | undefined;
  /** False leaves out `run_skill` and `call_skill_tool`. */
  execute?: boolean | undefined;
  /** Answers `run_skill` in the runtime's place. `call_skill_tool` is then left out. */
  run?: Tool<RunResult>["call"] | undefined;
  /** Says that a hook adds the matching skills to each prompt, so that `resolve_skill` repeats no body. */
  hooked?: boolean | undefined;
  /** As for `context`. */
  inject?: ContextOptions["inject"];
}

/** A tool to give a model, in an agent of your own or over MCP. */
export interface AgentTool extends Omit<Tool, "call"> {
  readonly title: string;
  /** What it may do, in MCP's terms. */
  readonly annotations: Record<"readOnlyHint" | "destructiveHint" | "idempotentHint" | "openWorldHint", boolean>;
  /** Checks its input. A failure is an answer too, since the model should read it. `mostBytes` is for a host that cuts long results. */
  call(input: unknown, options?: { signal?: AbortSignal; mostBytes?: number | undefined }): Promise<ToolAnswer>;
}

/** What an answer holds around its content, such as names and notices. */
const FRAME_BYTES = 1000;

const READS = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
const ACTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

const skill = { type: "string", minLength: 1, description: "The skill's name." };
const offset = { type: "integer", minimum: 0, description: "To continue a long result: its next_offset." };

/** The tools that find, read, manage, run and call skills. */
export function createAgentTools(runtime: Operations, options: AgentToolsOptions): AgentTool[] {
  const install = options.install !== false && !options.readOnly;
  const execute = options.execute !== false && !options.readOnly;
  const inject = options.hooked ? "pointers" : options.inject;
  const skillsTool = createSkillsTool(runtime);
  const { description, inputSchema } = install ? skillsTool : READING_FORM;
  const runTool = createRunSkillTool(runtime);

  const reading: AgentTool[] = [
    {
      name: "resolve_skill",
      title: "Find the skills for a task",
      description: options.hooked
        ? "Finds skills for a step that the user's request did not mention. Those for the request itself have come with it."
        : "Call this before you start a task. Returns the instructions of the skills that fit a request, and a line for each that might, or says that none fits.",
      inputSchema: schemaOf("message", {
        message: { type: "string", description: "The user's request, or the task at hand, in a sentence or more." },
        limit: { type: "integer", minimum: 1, maximum: 10, description: "The most skills to return; 3 by default." },
      }),
      annotations: READS,
      call: late((handlers, input, call) => handlers.resolveSkill(runtime, input, { ...call, inject })),
    },
    {
      name: "read_skill",
      title: "Read a skill",
      description:
        "Returns a skill's instructions and the names of its files, or one of those files. ../other/FILE reads a file of the skill named other.",
      inputSchema: schemaOf("skill", {
        skill,
        file: {
          type: "string",
          description: "A path in the skill, such as references/api.md. Without it, the instructions.",
        },
        offset,
      }),
      annotations: READS,
      call: late((handlers, input, call) => handlers.readSkill(runtime, input, call)),
    },
    {
      name: skillsTool.name,
      title: install ? "Manage skills" : "Query skills",
      description,
      inputSchema: { ...inputSchema, properties: Object.assign({}, inputSchema.properties, { offset }) },
      // A search may ask a registry.
      annotations: install ? ACTS : { ...READS, openWorldHint: true },
      call: late((handlers, input, call) => handlers.skills(skillsTool, input, { ...call, install })),
    },
  ];
  const running: AgentTool = {
    ...runTool,
    title: "Run a skill's script",
    annotations: ACTS,
    call: late((handlers, input, call) => handlers.runSkill(options.run ?? runTool.call, input, call)),
  };
  const calling: AgentTool = {
    name: "call_skill_tool",
    title: "Call a skill's tool",
    description:
      "Calls a tool that a skill provides: a command, an API operation, or a tool of its own server. Find one with search, and get its input schema with describe. With only skill, they are listed. The user must have approved the skill.",
    inputSchema: schemaOf("skill", {
      skill,
      tool: { type: "string", description: "The name of the tool to call." },
      input: {
        type: "object",
        properties: {},
        additionalProperties: {},
        description: "The tool's input, as its inputSchema says.",
      },
      search: { type: "string", description: "In place of tool: what you want done, to get the tools that fit best." },
      limit: { type: "integer", minimum: 1, maximum: 50, description: "With search: how many; 10 by default." },
      describe: { type: "string", description: "In place of tool: a tool's name, to get its schema and not call it." },
      at: { type: "string", description: "With describe: the path of one field to open, such as body.spec." },
      offset,
    }),
    annotations: ACTS,
    call: late((handlers, input, call) => handlers.callSkillTool(runtime, input, call)),
  };
  if (!execute) return reading;
  return options.run ? [...reading, running] : [...reading, running, calling];
}

/** The schemas offer no null, though the tools take it, since some hosts refuse a union of types. */
function schemaOf(required: string, properties: object): Tool["inputSchema"] {
  return { type: "object", properties, required: [required], additionalProperties: false };
}

/** A program that never calls a tool does not wait for the handlers, or for zod. */
function late(
  handle: (handlers: typeof Handlers, input: unknown, call: Call) => Promise<ToolAnswer>,
): AgentTool["call"] {
  return async (input, options) => {
    const handlers = await import("./handlers.js");
    const size = Math.min(MOST_OUTPUT, (options?.mostBytes ?? Number.POSITIVE_INFINITY) - FRAME_BYTES);
    return handle(handlers, input, { signal: options?.signal, size }).catch(handlers.failure);
  };
}
