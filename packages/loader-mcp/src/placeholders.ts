import { homedir } from "node:os";
import { basename, sep } from "node:path";
import { type Grant, SkillyardError } from "@skillyard/core";
import type { Input, ServerConfig } from "./config.js";
import { answerTo, missingInput } from "./inputs.js";

/** What placeholders are filled in from, besides the grant. */
export interface Place {
  /** The skill's folder. */
  dir: string;
  /** Where the caller works. */
  workspace: string;
  inputs: readonly Input[];
}

const PLACEHOLDER =
  /\$?\{baseDir\}|\$\{(input|command|config|workspaceFolder):(?!-)([^}]+)\}|\$\{(?:env:)?([A-Za-z_]\w*|\/)(?::-((?:\$?\{baseDir\}|[^}])*))?\}/g;
const FOLDER_VARIABLES = ["CLAUDE_PLUGIN_ROOT", "CLAUDE_SKILL_DIR"];

/** Makes the function that fills in a server's placeholders. It notes the values that may be secret in `variables`. */
export function expander(
  subject: string,
  { dir, workspace, inputs }: Place,
  grant: Grant,
  variables: Record<string, string>,
): (text: string) => string {
  const { env, credentials } = grant;
  const predefined = new Map([
    ...["workspaceFolder", "workspaceRoot", "cwd"].map((name) => [name, workspace] as const),
    ["workspaceFolderBasename", basename(workspace)],
    ["userHome", env.HOME ?? homedir()],
    ["pathSeparator", sep],
    ["/", sep],
  ]);

  function variable(name: string, fallback: string | undefined): string {
    const value = Object.hasOwn(env, name) ? env[name] : undefined;
    const known = value === undefined ? predefined.get(name) : undefined;
    if (known !== undefined) return known;
    if (!value && fallback !== undefined) return expand(fallback);
    if (value === undefined) {
      const message = `${subject} needs the variable ${name}, which is not set or not granted.`;
      const listIt = `List ${name} under requires.env in the skill's SKILL.md, and set it.`;
      const fix = credentials ? `${credentials.variableFix(name)}\nOr, in a skill of your own: ${listIt}` : listIt;
      throw new SkillyardError("missing-env", message, { fix });
    }
    variables[name] = value;
    return value;
  }

  function input(id: string): string {
    const declared = inputNamed(id, inputs);
    const answer = answerTo(id, grant);
    if (answer !== undefined) {
      variables[`input:${id}`] = answer;
      return answer;
    }
    // A default that names an input could name itself.
    if (declared.default === undefined || declared.default.includes("${input:"))
      throw missingInput(subject, declared, grant);
    return expand(declared.default);
  }

  // One pass, so that a value which looks like a placeholder stays text.
  const expand = (text: string): string =>
    text.replace(PLACEHOLDER, (whole, kind?: string, id?: string, name?: string, fallback?: string) => {
      if (kind === "input" && id) return input(id);
      if (kind) {
        throw new SkillyardError("invalid-mcp-config", `${subject} uses ${whole}, which only VS Code can fill in.`, {
          fix: `Write the value itself, or \${input:NAME} to have it asked for.`,
        });
      }
      return name === undefined || FOLDER_VARIABLES.includes(name) ? dir : variable(name, fallback);
    });
  return expand;
}

/** The inputs that these servers use, declared or not. */
export function inputsOf(servers: readonly ServerConfig[], declared: readonly Input[]): Input[] {
  const textsIn = (value: unknown): string[] =>
    typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [String(value)];
  const ids = textsIn(servers)
    .flatMap((text) => [...text.matchAll(PLACEHOLDER)])
    .flatMap(([, kind, id]) => (kind === "input" && id ? id : []));
  return [...new Set(ids)].map((id) => inputNamed(id, declared));
}

function inputNamed(id: string, declared: readonly Input[]): Input {
  return declared.find((each) => each.id === id) ?? { id, password: true };
}
