import { Agent, request } from "node:http";
import { setTimeout } from "node:timers/promises";

/** Something that answers `resolve`. */
export interface Target {
  url: string;
  token: string;
  requests: Iterator<string, never>;
}

/** What one spell of load gave. */
export interface Round {
  perSecond: number;
  errors: number;
  bytes: number;
  latencies: number[];
}

const TIMEOUT_MS = 10_000;

/** Keeps `connections` requests under way for some seconds. Anything but a whole answer with status 200 is an error. */
export async function applyLoad(target: Target, connections: number, seconds: number): Promise<Round> {
  const agent = new Agent({ keepAlive: true, maxSockets: connections });
  const round: Round = { perSecond: 0, errors: 0, bytes: 0, latencies: [] };
  const start = performance.now();

  async function keepAsking(): Promise<void> {
    for (let sent = start; sent < start + seconds * 1000; sent = performance.now()) {
      const bytes = await ask(target, agent);
      if (bytes === undefined) round.errors++;
      else round.latencies.push(performance.now() - sent);
      round.bytes += bytes ?? 0;
    }
  }

  await Promise.all(Array.from({ length: connections }, keepAsking));
  agent.destroy();
  return { ...round, perSecond: (1000 * round.latencies.length) / (performance.now() - start) };
}

/** Sends requests at a steady rate while some work lasts. Waiting for each answer would count a long stall only once. */
export async function probe(
  target: Target,
  perSecond: number,
  work: Promise<unknown>,
): Promise<Pick<Round, "errors" | "latencies">> {
  const agent = new Agent({ keepAlive: true });
  const ended = Promise.allSettled([work]).then(() => true);
  const answers: Promise<number | undefined>[] = [];
  do {
    const sent = performance.now();
    answers.push(ask(target, agent).then((bytes) => (bytes === undefined ? undefined : performance.now() - sent)));
  } while (!(await Promise.race([ended, setTimeout(1000 / perSecond, false)])));
  const latencies = (await Promise.all(answers)).filter((latency) => latency !== undefined);
  agent.destroy();
  await work;
  return { errors: answers.length - latencies.length, latencies };
}

function ask({ url, token, requests }: Target, agent: Agent): Promise<number | undefined> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return new Promise((resolve) => {
    const sent = request(
      `${url}/api/v1/resolve`,
      { method: "POST", agent, headers, timeout: TIMEOUT_MS },
      (response) => {
        let bytes = 0;
        response.on("data", (chunk: Buffer) => {
          bytes += chunk.length;
        });
        response.on("close", () => resolve(response.complete && response.statusCode === 200 ? bytes : undefined));
      },
    );
    sent.on("timeout", () => sent.destroy()).on("error", () => resolve(undefined));
    sent.end(JSON.stringify({ message: requests.next().value }));
  });
}
