import { isDeepStrictEqual } from "node:util";
import { type Config, resolveConfig } from "@skillyard/config";
import { createRuntime, type Runtime, type SkillProvider } from "@skillyard/runtime";
import type { Context } from "../context.js";
import { reportsOf } from "../skills/audits/reports.js";
import { type ServedRow, servedSkills } from "../skills/storage/served.js";
import { type Publication, publicationOf } from "../sync/publication.js";
import { auditAhead } from "./audit-ahead.js";
import { type Shelved, shelveCore, shelveRows } from "./shelved.js";

/** The team's and the core skills as of one reading of the database. */
export interface StoredSkills {
  readonly core: readonly Shelved[];
  readonly team: readonly Shelved[];
  readonly teamRows: readonly ServedRow[];
}

/** What all users have in common. */
export interface SharedSkills {
  /** The team's skills over the core ones. */
  readonly runtime: Runtime;
  /** The core skills alone, for the status of those that the team hides. */
  readonly coreRuntime: Runtime;
  /** A reading that holds every change announced before the call. */
  current(): Promise<StoredSkills>;
  /** The team's skills that the gate allows, which are the ones that laptops sync. */
  published(): Promise<Publication>;
  close(): Promise<void>;
}

/** Supplies skills that are already read. */
export function providerOf(shelved: () => readonly Shelved[]): SkillProvider {
  return { scan: async () => ({ skills: shelved().map(({ skill }) => skill), diagnostics: [] }) };
}

/** The owner under which the changes of team skills are noted. */
const TEAM = "";

/**
 * Follows the database. A change is read when it is next needed, so a run of writes costs one reading, and a change of
 * personal skills none. `onPersonal` hears whose those are, or undefined if they may be anyone's.
 */
export function createSharedSkills(context: Context, onPersonal: (owners: string[] | undefined) => void): SharedSkills {
  const { store, logger, plugins } = context;
  let reading: StoredSkills = { core: [], team: [], teamRows: [] };
  let core: Shelved[] | undefined;
  let announced = 1;
  let read = 0;
  /** The last announcement that came with a gap, and the number of the last change that was read. */
  let gap = 1;
  let lastChange = 0;
  let underWay: Promise<void> | undefined;
  let isAuditing = false;
  let last: { rows: readonly ServedRow[]; paths: string[]; publication: Publication } | undefined;
  const closing = new AbortController();

  const runtimeOf = (shelved: () => readonly Shelved[]): Runtime =>
    createRuntime({
      config: () => servingConfig(context.config),
      plugins,
      providers: [providerOf(shelved)],
      remote: true,
    });
  const runtime = runtimeOf(() => [...reading.team, ...reading.core]);
  const unsubscribe = store.subscribe("skills", (missed) => {
    announced++;
    if (missed) gap = announced;
  });
  reportsOf(context).onRecovery(runtime.invalidate);

  async function readAgain(): Promise<void> {
    const upTo = announced;
    // After a gap the database may even be an older one, such as a standby.
    const isAfterGap = gap > read;
    const since = isAfterGap ? 0 : lastChange;
    const changes = await store.db
      .selectFrom("skill_changes")
      .selectAll()
      .where("number", ">", since)
      .orderBy("number")
      .execute();
    const owners = changes.map(({ owner }) => owner);
    if (isAfterGap || owners.includes(TEAM)) await readTeam();
    onPersonal(isAfterGap ? undefined : owners);
    lastChange = changes.at(-1)?.number ?? since;
    read = upTo;
  }

  async function readTeam(): Promise<void> {
    core ??= await shelveCore(context);
    const teamRows = await servedSkills(context);
    const team = await shelveRows(context, teamRows, reading.team);
    const isChanged = read === 0 || !haveSameSkills(team, reading.team);
    reading = { core, team, teamRows };
    if (!isChanged) return;
    runtime.invalidate();
    if (!isAuditing) void prepare();
  }

  /** So that a list seldom waits for the audit. What changes meanwhile is audited when it is asked for. */
  async function prepare(): Promise<void> {
    isAuditing = true;
    await auditAhead([...reading.team, ...reading.core], closing.signal);
    if (!closing.signal.aborted) await runtime.servable().catch(report);
    isAuditing = false;
  }

  function report(error: unknown): void {
    if (!closing.signal.aborted) logger.warn({ err: error }, "The skills could not be prepared ahead of a request.");
  }

  async function current(): Promise<StoredSkills> {
    for (const wanted = announced; read < wanted; ) {
      underWay ??= readAgain().finally(() => {
        underWay = undefined;
      });
      await underWay;
    }
    return reading;
  }

  async function published(): Promise<Publication> {
    const { team, teamRows: rows } = await current();
    const paths = (await runtime.servable()).map(({ path }) => path);
    // Verdicts on a later reading could leave out a skill, which laptops would then drop.
    if (!haveSameSkills(team, reading.team)) return published();
    // A sync asks again for each page and each batch.
    if (last?.rows === rows && isDeepStrictEqual(last.paths, paths)) return last.publication;
    const allowed = new Set(paths);
    const ids = new Set(team.filter(({ skill }) => allowed.has(skill.path)).map(({ facts }) => facts.id));
    last = { rows, paths, publication: publicationOf(rows.filter(({ id }) => ids.has(id))) };
    return last.publication;
  }

  current().catch(report);
  return {
    runtime,
    coreRuntime: runtimeOf(() => reading.core),
    current,
    published,
    async close() {
      closing.abort();
      unsubscribe();
      await underWay?.catch(report);
    },
  };
}

/** Whether a runtime would find no difference. */
export function haveSameSkills(first: readonly Shelved[], second: readonly Shelved[]): boolean {
  return first.length === second.length && first.every(({ skill }, index) => skill === second[index]?.skill);
}

/** Of the server's config, only the audit, resolver, plugins and publishers bear on what clients get: no entry does. */
async function servingConfig({ audit, resolver, pluginSettings, publishers = [] }: Config): Promise<Config> {
  const install = { allowEmbedded: false, allowClawHub: false, allowLocal: false };
  return {
    ...(await resolveConfig({ skills: { install } }, { env: {} })),
    audit,
    resolver,
    pluginSettings,
    publishers,
  };
}
