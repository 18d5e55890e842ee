import { readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { locateSkillFiles, readSkillFile } from "@skillyard/loader";
import type { SkillDocument } from "@skillyard/resolver";
import * as z from "zod";
import { CORE_SKILLS } from "../programs.js";
import { type LabelledRequest, readRequests } from "../routing/requests.js";

/** A skill, under the folder name that the labels use. */
export interface Skill extends SkillDocument {
  folder: string;
}

/** Some skills, and what is asked of them. The trials of one `kind` are reported together. */
export interface Trial {
  kind: string;
  skills: Skill[];
  requests: LabelledRequest[];
}

/** The kinds of trial. Any other is a folder of skills that the prompts are asked of. */
export const KINDS = {
  all: "All routing skills",
  present: "Small libraries with the right skill",
  absent: "Small libraries without it",
  dealt: "Small libraries of routing skills",
  unrelated: "The unrelated skills",
  bundled: "The bundled skills",
  large: "All routing skills, some on the prompts' subjects",
};

const SIZES = [5, 15, 50, 200];
const Prompt = z.object({ id: z.string(), query: z.string() });

/** Deals the routing skills into libraries of several sizes, and asks the prompts of those and of the other folders. */
export function trialsOf(routing: string, promptsDir: string, others: readonly string[]): Trial[] {
  const skills = skillsIn([join(routing, "skills")]);
  const requests = readRequests(join(routing, "queries.jsonl"));
  const prompts = linesOf(join(promptsDir, "prompts.jsonl")).map(
    (line): LabelledRequest => ({ ...Prompt.parse(JSON.parse(line)), relevant: [], origin: "prompts" }),
  );
  const unrelated = linesOf(join(promptsDir, "unrelated-skills.txt")).map((path) => resolve(promptsDir, "..", path));

  const shuffle = shuffler();
  const small = SIZES.flatMap((size) => {
    const deck = shuffle(skills);
    const share = size / skills.length;
    return Array.from({ length: Math.floor(deck.length / size) }, (_, hand): Trial[] => {
      const library = deck.slice(hand * size, (hand + 1) * size);
      const has = (folder: string | undefined): boolean => library.some((skill) => skill.folder === folder);
      const strangers = shuffle(requests.filter(({ relevant }) => !relevant.some(has)));
      return [
        { kind: KINDS.present, skills: library, requests: requests.filter(({ relevant }) => has(relevant[0])) },
        { kind: KINDS.absent, skills: library, requests: strangers.slice(0, Math.ceil(share * requests.length)) },
        {
          kind: KINDS.dealt,
          skills: library,
          requests: shuffle(prompts).slice(0, Math.ceil(2 * share * prompts.length)),
        },
      ];
    }).flat();
  });
  return [
    { kind: KINDS.all, skills, requests },
    { kind: KINDS.unrelated, skills: skillsIn(unrelated), requests: prompts },
    { kind: KINDS.bundled, skills: skillsIn([CORE_SKILLS]), requests: prompts },
    ...small,
    { kind: KINDS.large, skills, requests: prompts },
    ...others.map((dir) => ({ kind: basename(dir), skills: skillsIn([dir]), requests: prompts })),
  ];
}

function linesOf(file: string): string[] {
  return readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);
}

function skillsIn(dirs: string[]): Skill[] {
  return locateSkillFiles(dirs).files.map((path) => {
    const { manifest, body } = readSkillFile(path).parsed;
    const description = [manifest.description, manifest.whenToUse].filter(Boolean).join(" ");
    return { folder: basename(dirname(path)), name: manifest.name, description, body };
  });
}

/** The same shuffles in every run. */
function shuffler(): <Item>(items: readonly Item[]) => Item[] {
  let state = 1;
  const next = (): number => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  return (items) =>
    items
      .map((item) => ({ item, order: next() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
}
