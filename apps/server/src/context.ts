import type { HttpBindings } from "@hono/node-server";
import type { Config } from "@skillyard/config";
import type { Plugin } from "@skillyard/core";
import type { User } from "@skillyard/team/api";
import type { Kysely, Transaction } from "kysely";
import type { Logger } from "pino";
import type { ActivityTables } from "./activity/tables.js";
import type { Methods } from "./people/methods.js";
import type { PeopleTables } from "./people/tables.js";
import type { Rules } from "./rules.js";
import type { StorageTables } from "./skills/storage/storage-tables.js";
import type { SkillTables } from "./skills/storage/tables.js";
import type { Scratch } from "./skills/uploads/scratch.js";

/** Every table. */
export type Tables = ActivityTables & PeopleTables & SkillTables & StorageTables;

/** What replicas tell each other has changed. */
export type Topic = "skills" | "people";

/** The database, on SQLite or PostgreSQL. */
export interface Store {
  readonly db: Kysely<Tables>;
  readonly dialect: "sqlite" | "postgres";
  /**
   * Runs a change as the only writer among all replicas, and commits it durably. Its topic is then announced: here
   * before the promise resolves, and to other replicas soon after. Inside, use `trx` and never `db`.
   */
  write<Result>(topic: Topic | undefined, change: (trx: Transaction<Tables>) => Promise<Result>): Promise<Result>;
  /** Drops the copies that recent writes left in a journal, if nobody is reading them. Never call it inside `write`. */
  trimJournal(): Promise<void>;
  /** Clears every trace of removed rows that the database lets us reach, which is slow. Never call it inside `write`. */
  scrub(): Promise<void>;
  /** Also called, with `missed`, when anything may have changed unannounced. Returns the function that ends this. */
  subscribe(topic: Topic, listener: (missed: boolean) => void): () => void;
  /** False while the database, or its announcements, cannot be reached: what is cached must then not be used. */
  isUp(): boolean;
  close(): Promise<void>;
}

/** One review to analyse. */
export interface Job {
  skillId: string;
  digest: string;
}

/** The analyses of pending reviews. */
export interface Jobs {
  /** Asks for one review to be analysed, at least once. It never rejects: a sweep finds what was not queued. */
  enqueue(job: Job): Promise<void>;
}

/** What every part of the server is given. */
export interface Context {
  readonly store: Store;
  readonly jobs: Jobs;
  readonly scratch: Scratch;
  readonly logger: Logger;
  /** The `audit`, `review`, `resolver` and `runner` sections count. */
  readonly config: Config;
  readonly plugins: readonly Plugin[];
  readonly rules: Rules;
  /** The folder of the core skills. */
  readonly coreDir: string;
  readonly options: Methods & {
    /** The address at which people reach the server, if it is not the one that it listens on. */
    publicUrl?: string | undefined;
    host: string;
    trustProxy: boolean;
    /** Requests a minute for each user; logins a minute for each address and each name. */
    rateLimit: number;
    loginRateLimit: number;
    /** Scripts at once. */
    maxRuns: number;
  };
}

/** What a route finds on Hono's context, behind authentication. */
export interface Env {
  Bindings: HttpBindings;
  Variables: { user: User };
}
