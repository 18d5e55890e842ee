import { join } from "node:path";
import {
  type Diagnostic,
  type LoadOptions,
  messageOf,
  once,
  readSkillContent,
  type Skill,
  SkillyardError,
  type Tool,
} from "@skillyard/core";
import { createSkill, defineTool, grantFor, timeLimitOf } from "@skillyard/format-kit";
import { credentialsFor } from "./credentials.js";
import { fieldsOf, lineFinder } from "./document.js";
import { claimName } from "./names.js";
import { type Operation, readOperation } from "./operation.js";
import { operationsOf } from "./paths.js";
import { type Api, openApi } from "./references.js";
import { buildRequest } from "./request.js";
import type { OpenApiResult } from "./response.js";
import { send } from "./send.js";
import { baseUrlOf } from "./server.js";
import { type Setup, securityFor, setupOf } from "./skill-key.js";
import { summarize } from "./summary.js";

const SAFE_METHODS = ["GET", "HEAD", "OPTIONS", "QUERY"];

/** Loads the document `name` in `dir`. */
export function loadSkill(dir: string, name: string, options: LoadOptions): Skill {
  const api = openApi(readSkillContent(dir), name, dir);
  const skill: Skill = createSkill({
    format: "openapi",
    dir,
    fallback: summarize(api.root),
    options,
    // The operations are read below, since that needs the skill's manifest.
    get diagnostics() {
      return diagnostics;
    },
    tools: async () => [...tools()],
  });
  const setup = setupOf(api, skill.manifest);
  const { operations, diagnostics } = readOperations(api, join(dir, name), setup);
  const tools = once(() => operations.map((operation) => toolOf(api, operation, setup, options)));
  return skill;
}

function readOperations(
  api: Api,
  file: string,
  { key }: Setup,
): { operations: Operation[]; diagnostics: Diagnostic[] } {
  const operations: Operation[] = [];
  const diagnostics: Diagnostic[] = [];
  const lineOf = lineFinder(api.text);

  function attempt(subject: string, location: string[], read: () => void): void {
    try {
      read();
    } catch (error) {
      const known = error instanceof SkillyardError ? error : undefined;
      diagnostics.push({
        code: "operation-skipped",
        severity: "warning",
        message: `${subject} is left out. ${messageOf(error)}`,
        fix: known?.fix ?? "Check it with an OpenAPI validator.",
        file: known?.file ?? file,
        line: known?.file ? (known.line ?? 1) : lineOf(location),
      });
    }
  }

  for (const [path, value] of Object.entries(api.follow(api.root.paths))) {
    if (path.startsWith("x-")) continue;
    attempt(path, ["paths", path], () => {
      const item = api.follow(value);
      for (const written of operationsOf(item)) {
        attempt(`${written.method} ${path}`, ["paths", path, ...written.keys], () => {
          operations.push(readOperation(api, path, item, written, key?.scheme));
        });
      }
    });
  }
  if (operations.length === 0 && diagnostics.length === 0) {
    const reason =
      Object.keys(fieldsOf(api.root.webhooks)).length > 0 ? "only webhooks, which cannot be called" : "no operations";
    diagnostics.push({
      code: "no-operations",
      severity: "warning",
      message: `The document has ${reason}.`,
      fix: 'Describe an operation under "paths".',
      file,
    });
  }
  return { operations: toldApart(operations), diagnostics };
}

/** Gives each a name of its own. Kubernetes has one for every version of a resource, and only their routes differ. */
function toldApart(operations: Operation[]): Operation[] {
  const uses = new Map<string, number>();
  for (const { name } of operations) uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = new Set<string>();
  return operations.map((operation) => {
    const { name, description, method, path } = operation;
    const route = `${method} ${path}`;
    const needsRoute = uses.get(name) !== 1 && description !== route;
    return {
      ...operation,
      name: claimName(name, names),
      ...(needsRoute && { description: `${route}: ${description}` }),
    };
  });
}

function toolOf(api: Api, operation: Operation, setup: Setup, options: LoadOptions): Tool<OpenApiResult> {
  const { name, description, inputSchema, method } = operation;
  return defineTool({
    name,
    description,
    inputSchema,
    async run(input, { signal }) {
      const { env, offline, readOnly, hosts } = await grantFor(options, { kind: "request" });
      if (offline) {
        throw new SkillyardError("offline", `${name} needs the network, and this skill may not use it.`, {
          fix: "Ask the user to allow this skill the network.",
        });
      }
      if (readOnly && !SAFE_METHODS.includes(method)) {
        throw new SkillyardError("read-only", `${name} sends ${method}, and this skill may only read.`, {
          fix: "Use a GET, HEAD, OPTIONS or QUERY operation, or ask the user to allow changes.",
        });
      }
      const base = baseUrlOf(operation, setup.variables, env);
      const credentials = credentialsFor(securityFor(operation, base, setup, env), setup.variables, env);
      return send(await buildRequest(api, operation, input, base, credentials), credentials, {
        timeoutMs: timeLimitOf(options),
        signal,
        hosts,
      });
    },
  });
}
