import type { Manifest } from "@skillyard/core";
import { readInstall } from "./install.js";
import { TEXT_KEYS } from "./keys.js";
import { readPaths } from "./paths.js";
import type { Report } from "./report.js";
import { readRequirements } from "./requirements.js";
import { findScopes } from "./scopes.js";
import { type MapNode, type Node, toRecord } from "./tree.js";
import { lookUp, readFlag, readText } from "./values.js";

type TextField = { [Key in keyof Manifest]-?: string | undefined extends Manifest[Key] ? Key : never }[keyof Manifest];

/** Types the frontmatter. A missing name or description is left empty, for the caller to fill in. */
export function buildManifest(root: MapNode, report: Report): Manifest {
  const scopes = findScopes(root, report);
  const { hosts } = scopes;
  const top = [root];
  const text = (maps: MapNode[], key: string): string | undefined => readText(lookUp(maps, key), report);

  const name = text(top, "name")?.replace(/\s+/g, " ") ?? "";
  const description = text(top, "description") ?? "";
  const allowedTools = readTools(lookUp(top, "allowed-tools", "allowed_tools", "allowedTools")?.[1], report);
  const userInvocable = readFlag(lookUp(top, "user-invocable", "user_invocable", "userInvocable"), report) ?? true;
  const disableModelInvocation =
    readFlag(lookUp(top, "disable-model-invocation", "disable_model_invocation", "disableModelInvocation"), report) ??
    false;
  const always = readFlag(lookUp(hosts, "always"), report) ?? false;
  const { os, requires, envVars } = readRequirements(root, hosts, report);
  const manifest: Manifest = {
    name,
    description,
    allowedTools,
    userInvocable,
    disableModelInvocation,
    always,
    os,
    requires,
    envVars,
    unreadable: report.unreadable,
    install: readInstall(lookUp([...hosts, root], "install")?.[1], report),
    metadata: toRecord(scopes.metadata),
    frontmatter: toRecord(root),
  };
  for (const key of TEXT_KEYS) {
    const node = root.entries.get(key);
    if (node?.kind === "scalar" && node.value !== null) manifest.frontmatter[key] = node.text;
  }

  const set = (field: TextField, value: string | undefined): void => {
    if (value !== undefined) manifest[field] = value;
  };
  set("license", text(top, "license"));
  set("compatibility", text(top, "compatibility"));
  set("version", text([root, scopes.metadata, ...hosts], "version"));
  set("homepage", text([root, ...hosts], "homepage"));
  set("emoji", text([...hosts, root], "emoji"));
  set("whenToUse", readText(lookUp(top, "when_to_use", "when-to-use"), report));
  set("argumentHint", text(top, "argument-hint"));
  set("commandDispatch", text(top, "command-dispatch"));
  set("commandTool", text(top, "command-tool"));
  set("commandArgMode", text(top, "command-arg-mode"));
  set("skillKey", text(hosts, "skillKey"));
  set("primaryEnv", text(hosts, "primaryEnv"));
  const paths = readPaths(lookUp(top, "paths")?.[1], report);
  if (paths.length > 0) manifest.paths = paths;
  return manifest;
}

function readTools(node: Node | undefined, report: Report): string[] {
  if (!node) return [];
  return (node.kind === "list" ? node.items : [node]).flatMap((item) => {
    if (item.kind === "scalar") return splitTools(item.text);
    const message = `allowed-tools holds a ${item.kind}, which was left out.`;
    report.add("warning", "invalid-field", item.line, message, "Write allowed-tools: Read Bash(git:*)");
    return [];
  });
}

/** Spaces and commas part tools, except in brackets: `Bash(git add:*), Read` is two. */
function splitTools(text: string): string[] {
  const tools: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(/[\s,()]/g)) {
    if (mark === "(") depth++;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      tools.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...tools, text.slice(start)].filter((tool) => tool !== "");
}
