import { type Config, resolveConfig } from "@skillyard/config";
import { createRegistry } from "@skillyard/core";
import { createRuntime, type Runtime, type SkillProvider } from "@skillyard/runtime";
import type { PublishedSkill } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { type ServedRow, servedSkills } from "../skills/served.js";
import { type Shelved, shelveCore, shelveRows } from "./shelved.js";

/** The skills as of one reading of the database. */
export interface StoredSkills {
  readonly core: readonly Shelved[];
  readonly team: readonly Shelved[];
  readonly teamRows: readonly ServedRow[];
  /** By owner. Their files are read when the owner asks. */
  readonly personal: ReadonlyMap<string, readonly ServedRow[]>;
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
  published(): Promise<PublishedSkill[]>;
  close(): Promise<void>;
}

/** Supplies skills that are already read. */
export function providerOf(shelved: () => readonly Shelved[]): SkillProvider {
  return { scan: async () => ({ skills: shelved().map(({ skill }) => skill), diagnostics: [] }) };
}

/** Follows the database. A change is read when it is next needed, so a run of writes costs one reading. */
export function createSharedSkills(context: Context): SharedSkills {
  const { store, logger, plugins } = context;
  let reading: StoredSkills = { core: [], team: [], teamRows: [], personal: new Map() };
  let core: Shelved[] | undefined;
  let announced = 1;
  let read = 0;
  let underWay: Promise<void> | undefined;
  let isAuditing = false;
  let isClosed = false;

  const runtimeOf = (shelved: () => readonly Shelved[]): Runtime =>
    createRuntime({
      config: () => servingConfig(context.config),
      plugins,
      providers: [providerOf(shelved)],
      remote: true,
    });
  const runtime = runtimeOf(() => [...reading.team, ...reading.core]);
  const unsubscribe = store.subscribe("skills", () => void announced++);

  async function readAgain(): Promise<void> {
    const upTo = announced;
    core ??= await shelveCore(context.coreDir, { config: context.config, registry: createRegistry(plugins) });
    const teamRows: ServedRow[] = [];
    const personal = new Map<string, ServedRow[]>();
    for (const row of await servedSkills(context)) {
      if (row.tier === "team") teamRows.push(row);
      else if (row.ownerId && !personal.get(row.ownerId)?.push(row)) personal.set(row.ownerId, [row]);
    }
    const team = await shelveRows(context, teamRows, reading.team);
    const isChanged = read === 0 || !haveSameSkills(team, reading.team);
    reading = { core, team, teamRows, personal };
    read = upTo;
    if (!isChanged) return;
    runtime.invalidate();
    if (!isAuditing) void auditAhead();
  }

  /** So that a list seldom waits for the audit. What changes meanwhile is audited when it is asked for. */
  async function auditAhead(): Promise<void> {
    isAuditing = true;
    await runtime.servable().catch(report);
    isAuditing = false;
  }

  function report(error: unknown): void {
    if (!isClosed) logger.warn({ err: error }, "The skills could not be prepared ahead of a request.");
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

  async function published(): Promise<PublishedSkill[]> {
    const { team, teamRows } = await current();
    const allowed = new Set((await runtime.servable()).map(({ path }) => path));
    // Verdicts on a later reading could leave out a skill, which laptops would then drop.
    if (!haveSameSkills(team, reading.team)) return published();
    const ids = new Set(team.filter(({ skill }) => allowed.has(skill.path)).map(({ facts }) => facts.id));
    return teamRows.flatMap(({ id, slug, version, digest, approval, accepted }) =>
      approval && ids.has(id) ? [{ id, slug, version, digest, approval, accepted }] : [],
    );
  }

  current().catch(report);
  return {
    runtime,
    coreRuntime: runtimeOf(() => reading.core),
    current,
    published,
    async close() {
      isClosed = true;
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
