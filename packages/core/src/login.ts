/** What a person has entrusted to one skill, such as tokens. No other skill sees it, and no program of this one. */
export interface Credentials {
  get(key: string): unknown;
  /** `undefined` removes the key. */
  set(key: string, value: unknown): Promise<void>;
  /** Runs an action while no other process or call runs one, as the renewal of a token needs. */
  exclusively<Result>(action: () => Promise<Result>): Promise<Result>;
  /** A fix that has a person log this skill in. */
  readonly loginFix: string;
  /** A fix that gives this skill a variable, without an edit of the skill. */
  variableFix(name: string): string;
}

/** A value that a skill needs from its user. `text` and `choices` are the skill's own words. */
export interface Question {
  text: string;
  hidden: boolean;
  choices?: readonly string[] | undefined;
  /** What an empty answer keeps, if anything. */
  keeps?: "answer" | "default" | undefined;
}

/** How a login reaches the person. */
export interface LoginOptions {
  /** Sends them to an http or https address, where they consent. */
  visit(url: string, server: string): void;
  /** Left out where nobody can be asked. */
  ask?: ((question: Question) => Promise<string>) | undefined;
  signal?: AbortSignal | undefined;
}

/** What a login did. */
export interface LoginReport {
  /** The inputs whose answers were saved. */
  inputs: string[];
  /** The remote servers. `unchanged` is one that already lets the skill in. */
  servers: { name: string; login: "new" | "unchanged" }[];
}

/** What became of a login at the service, when its tokens were forgotten here. */
export interface Revocation {
  server: string;
  revoked: boolean;
  /** Why not, in a sentence. */
  problem?: string;
}
