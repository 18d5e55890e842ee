import { compareText } from "@skillyard/core";
import type { Status } from "@skillyard/runtime";
import { hidingTier } from "@skillyard/runtime/internal";
import { type Page, Paging, SkillSummary } from "@skillyard/team/api";
import * as z from "zod";
import { paginate } from "../http.js";
import type { Shelved } from "./shelved.js";
import type { View } from "./views.js";

const { tier, status, state } = SkillSummary.shape;

/** What to show of the library. */
export const LibraryQuery = Paging.extend({
  q: z.string().max(1000).optional(),
  tier: tier.optional(),
  status: status.optional(),
  state: state.optional(),
});

interface Entry {
  shelved: Shelved;
  runtime: View["runtime"];
  hiddenBy: SkillSummary["hiddenBy"];
}

const RANKED_HITS = 50;
/** Lower than `resolve` asks for: a person can pass over a weak hit. */
const LEAST_SCORE = 0.2;

/** One page of a user's skills, hidden ones too: by name, or for a query by how they match. */
export async function libraryPage(view: View, query: z.infer<typeof LibraryQuery>): Promise<Page<SkillSummary>> {
  let entries = entriesOf(view).filter(
    ({ shelved: { facts } }) =>
      (query.tier ?? facts.tier) === facts.tier && (query.state ?? facts.state) === facts.state,
  );
  const wanted = query.q?.trim();
  if (wanted) entries = await matching(view, entries, wanted);
  if (query.status) entries = await withStatus(view, entries, query.status);
  const page = paginate(entries, query);
  return { ...page, items: await Promise.all(page.items.map(summaryOf)) };
}

function entriesOf({ tiers }: View): Entry[] {
  const stored = new Map<string, NonNullable<Entry["hiddenBy"]>[]>();
  for (const { slug, tier } of tiers.flatMap(({ shelved }) => shelved.map(({ facts }) => facts)))
    if (tier !== "core") stored.set(slug, [...(stored.get(slug) ?? []), tier]);
  const hiderOf = ({ facts }: Shelved): Entry["hiddenBy"] => hidingTier(facts.tier, stored.get(facts.slug) ?? []);
  const entries = tiers.flatMap(({ shelved: all, runtime }) =>
    all.map((shelved) => ({ shelved, runtime, hiddenBy: hiderOf(shelved) })),
  );
  return entries.sort((a, b) => compareText(a.shelved.facts.slug, b.shelved.facts.slug));
}

async function matching({ runtime }: View, entries: Entry[], query: string): Promise<Entry[]> {
  const wanted = query.toLowerCase();
  const ranked = await runtime.rank(query, { all: true, limit: RANKED_HITS, minScore: LEAST_SCORE });
  const places = new Map(ranked.map(({ path }, place) => [path, place]));
  const placeOf = ({ shelved }: Entry): number => places.get(shelved.skill.path) ?? -1;
  return [
    ...new Set([
      ...entries.filter(({ shelved }) => shelved.text.name === wanted || shelved.facts.slug === wanted),
      ...entries.filter(({ shelved }) => shelved.text.name.includes(wanted)),
      ...entries.filter(({ shelved }) => shelved.text.description.includes(wanted)),
      ...entries.filter((entry) => placeOf(entry) >= 0).sort((a, b) => placeOf(a) - placeOf(b)),
    ]),
  ];
}

async function withStatus(view: View, entries: Entry[], wanted: Status): Promise<Entry[]> {
  const { skills } = await view.runtime.list({ filter: wanted, verbose: true });
  const paths = new Set(skills.flatMap(({ status, path }) => (status === wanted ? [path] : [])));
  for (const entry of entries) {
    if (entry.hiddenBy && (await summaryOf(entry)).status === wanted) paths.add(entry.shelved.skill.path);
  }
  return entries.filter(({ shelved }) => paths.has(shelved.skill.path));
}

async function summaryOf({ shelved: { facts }, runtime, hiddenBy }: Entry): Promise<SkillSummary> {
  const { name, emoji, description = "", status, signature } = await runtime.info(facts.slug);
  return { ...facts, name, emoji, description, status, signature, hiddenBy };
}
