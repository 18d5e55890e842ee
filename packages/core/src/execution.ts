import type { CommandStep } from "./installer.js";
import type { Credentials } from "./login.js";

/** Something of a skill that is about to execute, or to send a secret. */
export type Action =
  | { kind: "script"; script: string }
  | { kind: "command"; binary: string }
  /** Building or starting a Go skill, or starting or reaching an MCP server. */
  | { kind: "server" }
  /** A call of an OpenAPI operation. */
  | { kind: "request" };

/** A command that runs in a sandbox. */
export interface ConfinedStep extends CommandStep {
  /**
   * Is called before each piece of work, and its result after it, with the output if the work failed. That takes back
   * what the program may not leave behind, and says what the sandbox kept from it.
   */
  watch?(): (failure?: string) => string | undefined;
  /** Frees what the sandbox holds, once the program has ended. This process does so too when it exits. */
  release?(): void;
}

/** What an allowed action gets. */
export interface Grant {
  /** The whole environment: nothing else may be passed on, or read for a secret. */
  env: Record<string, string>;
  /** Puts a command into the sandbox. `readable` names temporary folders that it must still see. */
  confine?(command: CommandStep, paths: { cwd: string; readable: readonly string[] }): ConfinedStep;
  /** Set in the sandbox: a request that could change something is refused. */
  readOnly?: boolean;
  /** Set when the sandbox has no network: no request may be sent. */
  offline?: boolean;
  /** Set when only some hosts may be reached, each as `name`, `*.name` or `name:port`. */
  hosts?: readonly string[];
  /** For a server: where the skill's tokens and answers are kept. Without it, no login is possible. */
  credentials?: Credentials;
}

/** Is asked before every action, and rejects with a `SkillyardError` to refuse it. */
export type Gate = (action: Action) => Grant | Promise<Grant>;
