import { CONNECTABLE_AGENTS, type ConnectableAgent, requireAgent } from "@skillyard/core/internal";
import type { Toolbox } from "./execute/toolbox.js";
import { REMOTE_MEMBERS } from "./remote.js";
import { listReport } from "./reports/list.js";
import { contextFor } from "./resolve/context.js";
import { rankRequest, resolveRequest } from "./resolve/resolve.js";
import type { Runtime } from "./runtime.js";
import { requireSkill } from "./snapshot/lookup.js";
import { modelSession } from "./snapshot/model-view.js";
import { overlaySession } from "./snapshot/overlay.js";
import type { Session } from "./snapshot/session.js";
import { createAgentTools } from "./tools/agent/definitions.js";
import { createRunSkillTool } from "./tools/run-skill-tool.js";
import { createSkillsTool } from "./tools/skills-tool.js";

/** What a runtime and its views for models have in common. */
interface Shared {
  whole: Session;
  /** By agent, with "" for any model. */
  views: Map<string, Runtime>;
  toolboxes: Map<Session, Promise<Toolbox>>;
  onClose: (() => void) | undefined;
}

/** Gives a session the members of a `Runtime`. What a prompt does not need is imported when it is first called. */
export function runtimeOf(session: Session, onClose?: () => void): Runtime {
  return runtimeOver(session, { whole: session, views: new Map(), toolboxes: new Map(), onClose });
}

function runtimeOver(session: Session, shared: Shared, viewer?: string): Runtime {
  const { current, refresh } = session;

  const { whole, views, toolboxes } = shared;
  const viewFor = (agent?: ConnectableAgent): Runtime => {
    const id = agent?.id ?? "";
    const view = views.get(id) ?? runtimeOver(modelSession(whole, agent), shared, id);
    views.set(id, view);
    return view;
  };
  const isWhole = viewer === undefined;
  const toolbox = (): Promise<Toolbox> => {
    const box =
      toolboxes.get(session) ?? import("./execute/toolbox.js").then(({ createToolbox }) => createToolbox(session));
    toolboxes.set(session, box);
    return box;
  };

  const runtime: Runtime = {
    get skillsTool() {
      return createSkillsTool(runtime);
    },
    get runSkillTool() {
      return createRunSkillTool(runtime);
    },
    agentTools: (options = {}) => createAgentTools(runtime.forModel(), options),
    config: async () => (await current()).config,
    list: async (options = {}) => listReport(await current(), options),
    info: async (name, options = {}) => (await import("./reports/info.js")).infoReport(await current(), name, options),
    check: async (name, options = {}) =>
      (await import("./reports/info.js")).checkReport(await current(), name, options),
    status: async () => (await import("./reports/status.js")).statusReport(await current()),
    search: async (query, options = {}) => (await import("./reports/search.js")).searchReport(session, query, options),
    sources: async () => (await import("./reports/search.js")).sourcesReport(await current()),
    audit: async (options = {}) =>
      (await import("./reports/audit.js")).auditReport(await current(), options, session.cwd),
    resolve: async (message, options = {}) => resolveRequest(await current(), message, options),
    context: async (message, options = {}) =>
      isWhole ? viewFor().context(message, options) : contextFor(await current(), message, options),
    rank: async (message, options = {}) => rankRequest(await current(), message, options),
    installs: async (options = {}) => (await import("./install/installs.js")).openInstalls(session, options),
    planDependencies: async (name, changes = {}) =>
      (await import("./install/dependencies.js")).planDependencies(await current(), name, changes),
    installDependencies: async (name, options) =>
      (await import("./install/dependencies.js"))
        .installDependencies(await current(), name, options)
        .finally(session.invalidate),
    reviews: async () => (await import("./review/reviews.js")).openReviews(session),
    run: async (name, options = {}) => (await import("./execute/run.js")).runSkill(session, name, options),
    tools: async (name) => (await toolbox()).tools(name),
    searchTools: async (name, words, { limit } = {}) =>
      (await import("./tools/tool-search.js")).searchTools(await runtime.tools(name), words, limit),
    describeTool: async (name, tool, { at } = {}) =>
      (await import("./tools/tool-outline.js")).describeTool(await runtime.tools(name), tool, at),
    call: async (name, tool, input = {}, options = {}) => (await toolbox()).call(name, tool, input, options),
    login: async (name, options) => (await toolbox()).login(name, options),
    logout: async (name) => (await import("./execute/credentials.js")).logOut(await current(), name),
    prompt: async (options = {}) =>
      isWhole
        ? viewFor().prompt(options)
        : (await import("./resolve/prompt.js")).promptReport(await current(), options),
    servable: async () => (await import("./serve/serve.js")).servableRecords(await current()),
    async serve(name) {
      const snapshot = await current();
      return (await import("./serve/serve.js")).serveSkill(snapshot, await requireSkill(snapshot, name));
    },
    read: async (name, file) => (await import("./serve/serve.js")).readSkill(await current(), name, file),
    forModel: () => (isWhole ? viewFor() : runtime),
    forAgent: (agent) => viewFor(requireAgent(CONNECTABLE_AGENTS, agent)),
    exposure: async (agent, query = {}) =>
      (await import("./agents/exposure.js")).exposureOf(await whole.current(), agent, query),
    choose: async (names, change) => (await import("./agents/choose.js")).choose(whole, names, change),
    test: async (targets = []) => (await import("./authoring/test.js")).testReport(await current(), targets),
    why: async (name, message) => (await import("./authoring/why.js")).whyReport(await current(), name, message),
    watch: async (options) => (await import("./watch/watch.js")).watchSession(shared.whole, options),
    onChange: (listener) => shared.whole.onChange(listener),
    invalidate: session.invalidate,
    overlay(provider) {
      const above = overlaySession(shared.whole, provider);
      const both = runtimeOf(above.session, above.detach);
      return isWhole ? both : viewer === "" ? both.forModel() : both.forAgent(viewer);
    },
    async close() {
      shared.onClose?.();
      for (const box of toolboxes.values()) await (await box).close();
      // What is due to the cache is written on the next turn, and the program may exit once this returns.
      await new Promise(setImmediate);
    },
    async inspect(name) {
      const snapshot = await current();
      return (await snapshot.openFresh(await requireSkill(snapshot, name))).record;
    },
    allow: async (name, digest) =>
      (await import("./install/allow.js")).allowContent(await current(), name, digest).finally(session.invalidate),
    async reload() {
      const { total, eligible, whitelisted, flagged } = (await listReport(await refresh(), {})).summary;
      return { success: true, message: "Skills reloaded", total, eligible: eligible + whitelisted, flagged };
    },
  };
  return session.remote ? Object.assign(runtime, REMOTE_MEMBERS) : runtime;
}
