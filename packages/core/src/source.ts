import type { SkillContent, SkillFile } from "./content.js";
import type { Diagnostic } from "./diagnostic.js";

/** Where a skill came from: enough to get the same bytes again, and to look for newer ones. A lock file stores it. */
export interface Origin {
  /** The id of the source. */
  source: string;
  /** What the source needs to find it: a catalog name, path, URL or slug. A URL is stored and shown without its credentials. */
  location: string;
  /** The skill's place within the location, with forward slashes. */
  path?: string;
  /** The branch, tag or version that was asked for. An update follows it. */
  ref?: string;
  /** What it resolved to. A restore asks for exactly this. */
  commit?: string;
  version?: string;
  /** The other addresses that some of its files came from, as those of a submodule do. */
  via?: string[] | undefined;
  /** The `path` that the lock has, `.` for the top, if the skill was found at another. It is not stored. */
  movedFrom?: string;
}

/** What to get from a source. */
export interface SourceRequest extends Origin {
  /** Picks one of several skills by name, as in `owner/repo@skill`. */
  skill?: string;
  /** Asks for the skills of one plugin, as a plugin or marketplace manifest names it. */
  plugin?: string;
}

/** A file as its source keeps it. */
export type StoredFile = Pick<SkillFile, "path" | "bytes">;

/** One skill that a source has. */
export interface Offer {
  /** From its frontmatter or the source's index, else its folder's. */
  name: string;
  description: string;
  origin: Origin;
  /** Why the source itself distrusts it. Like a flagging finding, it needs a person's consent. */
  warning?: string;
  /** The request's `plugin`, from a source that reads manifests. */
  plugin?: string;
  /** Gets its files, checked against whatever hashes the source has. Valid while `tempDir` is. */
  read(): Promise<SkillContent & Pick<Origin, "via">>;
  /** The regular files of its folder, outside `.git` and `node_modules`, to check another tool's hash. No link is followed. */
  readStored?(): Promise<StoredFile[]>;
}

/** A skill that a source's search found. */
export interface SourceHit {
  /** What `install` takes, with this source. */
  name: string;
  description: string;
}

/** What a source may use. */
export interface SourceContext {
  /** What relative locations start from. */
  cwd: string;
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  /** An empty folder, which the caller removes. */
  tempDir: string;
  /** The same object for all requests of one command, as a key to share downloads under. Their `tempDir`s last as long. */
  batch?: object;
  /** Its plugin's settings, if the config has any. */
  settings?: unknown;
  /** The folder of the embedded catalog's skills. */
  catalogDir?: string | undefined;
  /** The base address of ClawHub. */
  clawHubUrl?: string | undefined;
  /** The longest that one download or clone may take. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((message: string) => void) | undefined;
  /** Hears of what was skipped. */
  onDiagnostic?: ((diagnostic: Diagnostic) => void) | undefined;
  /** Throws unless `skills.install.allowSources` allows another place that the content leads to. Call it before going there. */
  assertAllowed?: ((origin: Origin) => void) | undefined;
  /** The skills in or below a folder, sorted by path. No link that leaves the folder is followed, unless asked. */
  discover(dir: string, options?: { followLinks?: boolean }): { dir: string; name: string; description: string }[];
}

/** A place that skills are installed from. */
export interface SkillSource {
  readonly id: string;
  /** Reads what a person typed, or returns nothing if it is not for this source. It uses no network. */
  parse(text: string, context: Pick<SourceContext, "cwd" | "home">): SourceRequest | undefined;
  /** The skills at a location: those at or below `path`, if given, as of `commit` or `version`, if given. */
  fetch(request: SourceRequest, context: SourceContext): Promise<Offer[]>;
  search?(query: string, context: SourceContext): Promise<SourceHit[]>;
}
