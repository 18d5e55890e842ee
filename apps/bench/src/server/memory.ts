import { printTable } from "../measure.js";
import { type Api, call } from "./api.js";

const MOST_RATIO = 1.3;

/** The server's resident memory, with its threads', in MB. */
export async function memoryOf({ url, token }: Api): Promise<number> {
  const metrics = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } })).text();
  return Number(/^process_resident_memory_bytes (\S+)$/m.exec(metrics)?.[1]) / 2 ** 20;
}

/** Has each user save a skill and then resolve, and says whether memory stayed near that after the first user. */
export async function compareMemory(
  admin: Api,
  users: readonly Api[],
  requests: Iterator<string, never>,
): Promise<boolean> {
  const sizes: number[] = [];
  for (const [number, user] of users.entries()) {
    const content = `---\nname: notes-${number}\ndescription: Keeps the notes of user ${number}.\n---\nWrite them down.\n`;
    await call(user, "/skills", { files: [{ path: "SKILL.md", content }] });
    await call(user, "/resolve", { message: requests.next().value });
    sizes.push(await memoryOf(admin));
  }
  const [one = Number.NaN, all = Number.NaN] = [sizes[0], sizes.at(-1)];
  const row = (what: string, size: number): string[] => [what, size.toFixed(0), (size / one).toFixed(2)];
  printTable(
    ["Users who have each saved and resolved", "Resident MB", "Ratio"],
    [row("1", one), row(String(users.length), all), row("The most on the way", Math.max(...sizes))],
  );
  return all <= MOST_RATIO * one;
}
