import { expect, vi } from "vitest";
import { type Client, succeed, teamServer } from "./server.js";

/** The files of a small skill, with any others that are given as text. */
export function skillFiles(name: string, body = "Brew it.", others: Record<string, string> = {}) {
  const texts = { "SKILL.md": `---\nname: ${name}\ndescription: Brews tea.\n---\n${body}\n`, ...others };
  return Object.entries(texts).map(([path, content]) => ({ path, content }));
}

type Skill = { id: string; digest: string };

/** A requested review, once its analysis has ended. Nobody can decide before that. */
export function analysed(who: Client, { id }: Pick<Skill, "id">) {
  return vi.waitFor(
    async () => {
      const review = await succeed(who.request("GET", `/skills/${id}/review`));
      expect(review.risk).toBeDefined();
      return review;
    },
    { timeout: 20_000 },
  );
}

/** A server with an author, another member and two reviewers, and the steps of a skill's life. */
export async function skillTeam(options: Parameters<typeof teamServer>[0] = {}) {
  const server = await teamServer(options);
  const [author, member, reviewer, second] = await Promise.all([
    server.addUser("ann"),
    server.addUser("max"),
    server.addUser("rita", ["member", "skill_reviewer"]),
    server.addUser("rob", ["member", "skill_reviewer"]),
  ]);
  const get = (who: Client, path: string) => succeed(who.request("GET", path));
  const step = (who: Client, type: string, { id, digest }: Skill, more = {}) =>
    who.request("POST", `/skills/${id}/review/${type}`, { digest, ...more });
  const create = (files = skillFiles("tea"), who = author) => succeed(who.request("POST", "/skills", { files }));
  const save = ({ id, digest }: Skill, files: unknown[], who = author) =>
    succeed(who.request("PUT", `/skills/${id}`, { files, baseDigest: digest }));
  async function submit(skill: Skill, who = author) {
    await succeed(step(who, "request", skill));
    return analysed(who, skill);
  }
  async function approve(skill: Skill, terms = {}) {
    await submit(skill);
    return succeed(step(reviewer, "approve", skill, terms));
  }
  async function publish(skill: Skill, terms = {}) {
    await approve(skill, terms);
    return succeed(server.admin.request("POST", `/skills/${skill.id}/publish`, { digest: skill.digest }));
  }
  return { ...server, author, member, reviewer, second, get, step, create, save, submit, approve, publish };
}

/** The status and code of a failure. */
export async function failureOf(answer: ReturnType<Client["request"]>) {
  const { status, body } = await answer;
  return `${status} ${body.error?.code}`;
}
