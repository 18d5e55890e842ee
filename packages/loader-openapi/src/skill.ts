import { join } from "node:path";
import {
  type Diagnostic,
  type LoadOptions,
  messageOf,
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
import { keyDiagnostics, type Setup, securityFor, setupOf } from "./skill-key.js";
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
    get diagnostics() {
      return [...diagnostics, ...keyDiagnostics(setup, skill.manifest)];
    },
    tools: async () => operations.map((operation) => toolOf(api, operation, setup, options)),
  });
  const setup = setupOf(api, skill.manifest);
  const { operations, diagnostics } = readOperations(api, join(dir, name), setup);
  return skill;
}

function readOperations(
  api: Api,
  file: string,
  { key }: Setup,
): { operations: Operation[]; diagnostics: Diagnostic[] } {
  const operations: Operation[] = [];
  const diagnostics: Diagnostic[] = [];
  const names = new Set<string>();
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
          const operation = readOperation(api, path, item, written, key?.scheme);
          operations.push({ ...operation, name: claimName(operation.name, names) });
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
  return { operations, diagnostics };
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
