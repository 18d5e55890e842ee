import type { JsonEdit } from "@skillyard/config";
import { valueAt } from "@skillyard/config/internal";
import { isRecord, SkillyardError } from "@skillyard/core";
import type { ConnectableAgent, HookContract } from "@skillyard/core/internal";
import type { SettingsFile } from "./settings-file.js";
import type { Launch } from "./shell.js";
import { isSame } from "./values.js";

/** What happens to one of our entries. */
export interface EntryPlan {
  action: "add" | "update" | "remove" | "none";
  edits: JsonEdit[];
}

const SERVER = "skillyard";
const NOTHING: EntryPlan = { action: "none", edits: [] };

/** Plans the MCP entry. What the user has added to it stays: other keys, other variables, and `--read-only`. */
export function planServer(file: SettingsFile, { mcp }: ConnectableAgent, launch: Launch, remove: boolean): EntryPlan {
  const path = [mcp.key, SERVER];
  const servers = objectAt(file, [mcp.key]);
  const old = servers[SERVER];
  const oldArgs = isRecord(old) && Array.isArray(old.args) ? old.args : [];
  const isOurs = isRecord(old) && oldArgs.includes("mcp");
  if (remove) {
    const isLast = Object.keys(servers).length === 1;
    return isOurs ? { action: "remove", edits: [{ path: isLast ? [mcp.key] : path, value: undefined }] } : NOTHING;
  }

  const [command, ...args] = launch.words;
  if (oldArgs.includes("--read-only")) args.push("--read-only");
  const { SKILLYARD_HOME: _, ...theirs } = objectAt(file, [...path, "env"]);
  const variables = { ...theirs, ...launch.env };
  const hasEnv = Object.keys(variables).length > 0;
  if (old === undefined) {
    const value = { ...(mcp.type && { type: mcp.type }), command, args, ...(hasEnv && { env: variables }) };
    return { action: "add", edits: [{ path, value }] };
  }
  if (!isOurs) {
    throw new SkillyardError("name-taken", `An MCP server named "${SERVER}" is there, and is not "skillyard mcp".`, {
      file: file.path,
      fix: "Rename or remove that entry, and try again.",
    });
  }
  const env = isSame(old.env ?? {}, variables) ? old.env : hasEnv ? variables : undefined;
  return updated(
    Object.entries({ command, args, env })
      .filter(([key, value]) => !isSame(old[key], value))
      .map(([key, value]) => ({ path: [...path, key], value })),
  );
}

/** Plans the hook entry: one of ours stays, or none. */
export function planHook(
  file: SettingsFile,
  { id, hook, command }: { id: string; hook: HookContract; command: string },
  remove: boolean,
): EntryPlan {
  const { event, label, timeout } = hook;
  const events = objectAt(file, ["hooks"]);
  const path = ["hooks", event];
  const groups = events[event] ?? [];
  if (!Array.isArray(groups)) throw misshapen(file, path, "a list");

  const byHand = new RegExp(`^(?:npx (?:-y )?)?(?:\\S*/)?skillyard hook ${id}(?: [^;&|]*)?$`);
  const isOurs = (handler: unknown): boolean =>
    isRecord(handler) &&
    (handler[label.key] === label.value || handler.command === command || byHand.test(String(handler.command)));
  const handlers = groups.map((group): unknown[] => (isRecord(group) && Array.isArray(group.hooks) ? group.hooks : []));
  const ours = handlers.flatMap((list, group) =>
    list.flatMap((handler, index) => (isOurs(handler) ? [{ group, index, handler }] : [])),
  );

  const kept = remove ? undefined : ours.shift();
  // From the end, so that each index still holds when its turn comes.
  const removals = handlers
    .flatMap((list, group) => {
      const gone = ours.filter((each) => each.group === group);
      if (gone.length > 0 && gone.length === list.length) return [[...path, group]];
      return gone.map(({ index }) => [...path, group, "hooks", index]);
    })
    .reverse();
  const removing = (paths: JsonEdit["path"][]): JsonEdit[] => paths.map((each) => ({ path: each, value: undefined }));

  if (remove) {
    if (ours.length === 0) return NOTHING;
    const isEmptied = removals.filter((each) => each.length === path.length + 1).length === groups.length;
    const whole = Object.keys(events).length === 1 ? ["hooks"] : path;
    return { action: "remove", edits: removing(isEmptied ? [whole] : removals) };
  }
  const fields = { command, [label.key]: label.value };
  if (!kept) {
    const value = { hooks: [{ type: "command", ...fields, timeout }] };
    return { action: "add", edits: [{ path: [...path, groups.length], value }] };
  }
  const changes = Object.entries(fields)
    .filter(([key, value]) => valueAt(kept.handler, [key]) !== value)
    .map(([key, value]) => ({ path: [...path, kept.group, "hooks", kept.index, key], value }));
  return updated([...changes, ...removing(removals)]);
}

function updated(edits: JsonEdit[]): EntryPlan {
  return edits.length > 0 ? { action: "update", edits } : NOTHING;
}

function objectAt(file: SettingsFile, path: string[]): Record<string, unknown> {
  const value = valueAt(file.document, path) ?? {};
  if (isRecord(value)) return value;
  throw misshapen(file, path, "an object");
}

function misshapen({ path: file }: SettingsFile, path: string[], shape: string): SkillyardError {
  return new SkillyardError("config-invalid", `"${path.join(".")}" is not ${shape}, so no file was changed.`, {
    file,
    fix: "Correct or remove that value, and try again.",
  });
}
