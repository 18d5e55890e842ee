import type { Host } from "./host.js";
import type { InstallSpec } from "./manifest.js";

/** A program to start, with no shell. */
export interface CommandStep {
  command: string;
  args: string[];
  /** Variables to set for it. They are shown with the command. */
  env?: Record<string, string>;
}

/** A file to fetch, check and perhaps unpack. */
export interface DownloadStep {
  url: string;
  sha256?: string;
  /** `tar.gz`, `tar.bz2` or `zip`; without it, the file is saved as it is. */
  archive?: string;
  stripComponents?: number;
  targetDir?: string;
}

/** One step of a plan. */
export type PlanStep = CommandStep | DownloadStep;

/** Plans the install specs of one `kind`. It decides and never acts. */
export interface InstallerKind {
  readonly kind: string;
  /** `auto` plans may run on an agent's request, if the config allows and the skill is approved; `manual` ones are shown to a person. */
  readonly mode: "auto" | "manual";
  /** The label of a spec that has none. */
  readonly label?: string;
  /** The systems that it exists on; all, if left out. */
  readonly os?: readonly string[];
  /** Throws when the spec is incomplete or unsafe. */
  plan(spec: InstallSpec, host: Host): PlanStep | PlanStep[];
}
