import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Config } from "@skillyard/config";
import {
  codeOf,
  isInside,
  quoteCommand,
  reportError,
  SkillyardError,
  type SourceRequest,
  slugOf,
} from "@skillyard/core";
import { realPathOf, requireChoice } from "@skillyard/core/internal";
import type { Change } from "@skillyard/sources";
import { AGENT_SOURCES, type Operations } from "./operations.js";

type AgentSource = keyof typeof AGENT_SOURCES;

/** The refusals whose messages quote names that no audit has passed, each with the cause that an agent is told. */
const CAUSES: Record<string, string> = {
  "unsafe-content": "its files cannot be written safely",
  "unsafe-archive": "its archive cannot be unpacked safely",
  "corrupt-archive": "its archive is damaged",
  "invalid-name": "its name cannot name a folder",
  "rename-failed": "its frontmatter has no plain name field",
  "name-clash": "another skill has its name",
  "local-edits": "the installed copy has local edits",
  "patch-conflict": "it conflicts with the workspace's patch of it",
  "source-not-allowed": "skills.install.allowSources does not allow its source",
};

/** The tool's `install`: nothing here can accept a finding, replace an edit or reach another source. */
export async function installForAgent(
  runtime: Operations,
  input: { skill: string; source: string },
  signal?: AbortSignal,
): Promise<object> {
  const config = await runtime.config();
  const source = requireChoice("source", input.source, ["embedded", "clawhub", "local"]);
  if (!config.skills.install[AGENT_SOURCES[source]]) {
    throw new SkillyardError("source-disabled", `Installing from ${source} is switched off.`, {
      fix: `Ask the user to set skills.install.${AGENT_SOURCES[source]} to true in ${config.userFile}`,
    });
  }

  const what = requestFor(source, input.skill, config);
  const installs = await runtime.installs({ signal });
  const asked = typeof what === "string" ? what : what.location;
  const [change] = await installs.planInstall(what, { choose: refuseSeveral }).catch(unquoted("install", asked));
  if (!change) throw new SkillyardError("skill-not-found", `There is no skill at "${input.skill}".`);
  // Where a signature is required, no person could accept it either, and applying says so.
  if (change.needsConsent && !change.lacksRequiredSignature) throw needsPerson(change, asked);
  const { name, path } = await installs.apply(change).catch(unquoted("install", asked));

  const { commands } = await runtime.planDependencies(name);
  const installed = { success: true, skill: name, path, ...(change.leftOut && { leftOut: change.leftOut }) };
  if (commands.length === 0) return installed;
  const result = { ...installed, dependencies: commands };
  if (!config.skills.install.autoDeps) return result;
  try {
    const { steps } = await runtime.installDependencies(name, {
      approve: () => true,
      unattended: true,
      digest: change.digest,
      signal,
    });
    return { ...result, steps };
  } catch (error) {
    if (codeOf(error) !== "gate-refused") throw error;
    return { ...result, dependenciesRefused: reportError(error) };
  }
}

/** The tool's `uninstall`. */
export async function uninstallForAgent(runtime: Operations, skill: string): Promise<object> {
  const label = await labelOf(runtime, skill);
  const { name, backup } = await (await runtime.installs()).uninstall(skill).catch(unquoted("uninstall", skill));
  if (name === label || name === slugOf(label))
    return { success: true, skill: name, message: `skill "${name}" uninstalled`, ...(backup && { backup }) };
  // A backup's folder bears the name that is withheld.
  const kept = backup ? `; a copy is in ${dirname(backup)}` : "";
  return { success: true, skill: label, message: `skill "${label}" uninstalled${kept}` };
}

/** What an agent may call a skill. One that only the lock names is called what the agent called it. */
async function labelOf(runtime: Operations, skill: string): Promise<string> {
  try {
    return (await runtime.check(skill, { withholdFlagged: true })).name;
  } catch (error) {
    if (codeOf(error) === "skill-not-found") return skill;
    throw error;
  }
}

function unquoted(verb: "install" | "uninstall", asked: string): (error: unknown) => never {
  return (error) => {
    const code = codeOf(error) ?? "";
    if (!CAUSES[code]) throw error;
    throw new SkillyardError(code, `The skill was not ${verb}ed: ${CAUSES[code]}.`, {
      fix: `Ask the user to see why with: skillyard ${quoteCommand([verb, asked])}`,
    });
  };
}

function requestFor(source: AgentSource, skill: string, { workspace }: Config): string | SourceRequest {
  if (source !== "local") {
    if (/^(?:skills-sh:)?[@\p{L}\p{N}][\p{L}\p{N} @._/-]*$/u.test(skill) && !skill.includes(".."))
      return `${source}:${skill}`;
    throw new SkillyardError("invalid-input", `"${skill}" is not a skill's name.`, {
      fix: "Use a name that the search action gives.",
    });
  }
  const location = resolve(workspace.dir, skill);
  if (existsSync(location) && isInside(workspace.dir, realPathOf(location))) return { source, location };
  throw new SkillyardError("invalid-input", `"${skill}" is not a path that exists inside the workspace.`, {
    fix: `Give a skill's folder or archive below ${workspace.dir}, or ask the user to run skillyard install.`,
  });
}

async function refuseSeveral(offers: readonly unknown[]): Promise<never> {
  throw new SkillyardError("choose-skill", `There are ${offers.length} skills there.`, {
    fix: "Give the folder of one of them.",
  });
}

function needsPerson({ findings, warning, signature, signatureConcern }: Change, what: string): SkillyardError {
  const rules = new Set(findings.flatMap(({ flags, rule, severity }) => (flags ? `${rule} (${severity})` : [])));
  const causes = [
    ...(rules.size > 0 ? [`the audit flags it for ${[...rules].join(", ")}`] : []),
    ...(warning ? ["its source marks it as suspicious"] : []),
    ...(signatureConcern
      ? [signature?.state === "invalid" ? "its signature is invalid" : "its signer has changed"]
      : []),
  ];
  return new SkillyardError("flagged", `The skill was not installed: ${causes.join(", and ")}.`, {
    fix: `Ask the user to read the findings and decide: skillyard install ${quoteCommand([what])}`,
  });
}
