import { shortened } from "@skillyard/core/internal";
import { TIERS } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { servableRecords } from "../serve/serve.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { hasTool, type MountedTools } from "./pointers.js";
import { rankRequest } from "./resolve.js";

/** What to put into the catalog of a system prompt. */
export interface PromptOptions extends MountedTools {
  /** A request: the skills that serve it come first. */
  for?: string | undefined;
  /** The most characters of the block, with a closing line end. */
  budget?: number | undefined;
  /** The model can run the `skillyard` command. */
  shell?: boolean | undefined;
}

/** The result of `prompt`. */
export interface PromptReport {
  /** The `<available_skills>` block; empty when there are no skills, or no room for anything. */
  text: string;
  included: string[];
  omitted: number;
}

const DEFAULT_BUDGET = 18_000;
/** Descriptions are cut to these lengths in turn before any skill is left out. */
const DESCRIPTION_LENGTHS = [Number.POSITIVE_INFINITY, 500, 300, 200, 120];
/** The best matches for a request keep their whole descriptions. */
const UNCUT_MATCHES = 3;
const OPEN = "<available_skills>\n";
const CLOSE = "</available_skills>";

/** Lists the skills that an agent may use, within a budget. The same skills always give the same bytes. */
export async function promptReport(
  snapshot: Snapshot,
  { for: message, budget = DEFAULT_BUDGET, ...model }: PromptOptions,
): Promise<PromptReport> {
  const records = await servableRecords(snapshot);
  const ranks = await ranksFor(snapshot, message);
  const rankOf = ({ path }: SkillRecord): number => ranks.get(path) ?? ranks.size;
  const tierOf = ({ tier }: SkillRecord): number => (tier === "catalog" ? -1 : TIERS.indexOf(tier));
  const ordered = records.toSorted((a, b) => rankOf(a) - rankOf(b) || tierOf(b) - tierOf(a));
  const isUncut = (record: SkillRecord, index: number): boolean => index < UNCUT_MATCHES && ranks.has(record.path);
  const room = budget - OPEN.length - CLOSE.length - 1;

  let entries: string[] = [];
  for (const length of DESCRIPTION_LENGTHS) {
    entries = ordered.map((record, index) => {
      const whole = entryOf(record, Number.POSITIVE_INFINITY);
      return isUncut(record, index) && whole.length * 2 <= room ? whole : entryOf(record, length);
    });
    if (entries.reduce((sum, entry) => sum + entry.length, 0) <= room) return report(ordered, entries, "");
  }

  const longNote = (count: number): string =>
    `<omitted>${count} more skills are left out.${searchHint(model)}</omitted>\n`;
  const note =
    [longNote, shortNote].find((write) => write(ordered.length).length + (entries[0]?.length ?? 0) <= room) ??
    shortNote;
  let left = room - note(ordered.length).length;
  if (left < 0) return report(ordered, [], "");
  const count = entries.findIndex((entry) => {
    left -= entry.length;
    return left < 0;
  });
  return report(ordered, entries.slice(0, count), note(ordered.length - count));
}

async function ranksFor(snapshot: Snapshot, message: string | undefined): Promise<Map<string, number>> {
  const ranked = message
    ? await rankRequest(snapshot, message, { all: true, minScore: 0, limit: snapshot.shelf.skills.length })
    : [];
  return new Map(ranked.map(({ path }, index) => [path, index]));
}

function report(records: readonly SkillRecord[], entries: readonly string[], note: string): PromptReport {
  const inner = entries.join("") + note;
  return {
    text: inner === "" ? "" : OPEN + inner + CLOSE,
    included: records.slice(0, entries.length).map(({ name }) => name),
    omitted: records.length - entries.length,
  };
}

function entryOf({ name, path, manifest }: SkillRecord, length: number): string {
  const about = [manifest.description, manifest.whenToUse ?? ""].join(" ").replace(/\s+/g, " ").trim();
  const description = shortened(about, length);
  const fields = Object.entries({ name, description, location: path }).map(
    ([tag, text]) => `<${tag}>${escapeXml(text)}</${tag}>\n`,
  );
  return `<skill>\n${fields.join("")}</skill>\n`;
}

function searchHint(model: Pick<PromptOptions, "tools" | "shell">): string {
  if (hasTool(model, "resolve_skill")) return " To find one, use the resolve_skill tool.";
  if (hasTool(model, "skills")) return " To find one, search with the skills tool.";
  return model.shell ? ' To find one, run: skillyard resolve "what you need"' : "";
}

function shortNote(count: number): string {
  return `<omitted>${count} more</omitted>\n`;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write most control characters, and the marks that reorder text have no place here. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (character) => ENTITIES[character] ?? " ");
}
