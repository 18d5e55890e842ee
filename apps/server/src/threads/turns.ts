import { cutOff, httpError } from "../http.js";

/** How much work may go on at once. */
export interface Capacity {
  all: number;
  /** Less than `all`, so that small work never waits for large work alone. */
  large: number;
}

/** A piece of work that waits for its turn. */
export interface Claim {
  /** A user's id, or `SERVER`. */
  owner: string;
  bytes: number;
  /** Gives the turn up, if it has not come yet. */
  signal?: AbortSignal | undefined;
}

/** Does work when its turn has come. Throws 429 if too much is waiting. */
export type InTurn = <Result>(claim: Claim, work: () => Promise<Result>) => Promise<Result>;

/** The owner of the work that no one user has asked for. */
export const SERVER = "";

const LARGE_BYTES = 1024 * 1024;
const MOST_AT_ONCE_FOR_EACH = 2;
/** Above the longest page of a list, each of whose skills may need an audit. */
const MOST_WAITING_FOR_EACH = 600;
const MOST_WAITING = 5000;

interface Ticket {
  owner: string;
  isLarge: boolean;
  start(): void;
}

/**
 * Makes a queue in which owners take turns. A user has two pieces of work going at most, and the server leaves room
 * for one. Only one of each owner's is large.
 */
export function createTurns(capacity: Capacity): InTurn {
  /** In the order in which the owners come next. */
  const queues = new Map<string, Set<Ticket>>();
  const running = new Set<Ticket>();

  function mayStart({ owner, isLarge }: Ticket): boolean {
    const own = [...running].filter((each) => each.owner === owner);
    const most = owner === SERVER ? capacity.all - 1 : MOST_AT_ONCE_FOR_EACH;
    if (running.size >= capacity.all || own.length >= most) return false;
    const large = [...running].filter((each) => each.isLarge);
    return !isLarge || (large.length < capacity.large && !own.some((each) => each.isLarge));
  }

  /** Takes a ticket out of its owner's queue, which goes to the back. */
  function leave(ticket: Ticket): void {
    const queue = queues.get(ticket.owner);
    queue?.delete(ticket);
    queues.delete(ticket.owner);
    if (queue?.size) queues.set(ticket.owner, queue);
  }

  function startNext(): void {
    for (const queue of queues.values()) {
      const ticket = [...queue].find(mayStart);
      if (!ticket) continue;
      running.add(ticket);
      // This loop comes to the queue again, at its new place.
      leave(ticket);
      ticket.start();
    }
  }

  function turnOf({ owner, bytes, signal }: Claim): Promise<Ticket> {
    const queue = queues.get(owner) ?? new Set();
    const waiting = [...queues.values()].reduce((sum, { size }) => sum + size, 0);
    if (queue.size >= MOST_WAITING_FOR_EACH || waiting >= MOST_WAITING)
      throw httpError(429, "busy", "The server has too many skills to check just now.", "Try again in a minute.");
    return new Promise((resolve, reject) => {
      function giveUp(): void {
        leave(ticket);
        reject(cutOff());
      }
      const ticket: Ticket = {
        owner,
        isLarge: bytes > LARGE_BYTES,
        start() {
          signal?.removeEventListener("abort", giveUp);
          resolve(ticket);
        },
      };
      if (signal?.aborted) return giveUp();
      signal?.addEventListener("abort", giveUp, { once: true });
      queues.set(owner, queue.add(ticket));
      startNext();
    });
  }

  return async (claim, work) => {
    const ticket = await turnOf(claim);
    try {
      return await work();
    } finally {
      running.delete(ticket);
      leave(ticket);
      startNext();
    }
  };
}
