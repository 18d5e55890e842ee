import { once } from "@skillyard/core";
import type { Toolbox } from "./execute/toolbox.js";
import { allRecords } from "./judge/judge.js";
import { REMOTE_MEMBERS } from "./remote.js";
import { checkReport, infoReport } from "./reports/info.js";
import { listReport, summarise } from "./reports/list.js";
import { searchReport, sourcesReport } from "./reports/search.js";
import { statusReport } from "./reports/status.js";
import { promptReport } from "./resolve/prompt.js";
import { rankRequest, resolveRequest } from "./resolve/resolve.js";
import { allowContent } from "./review/allow.js";
import type { Runtime } from "./runtime.js";
import { readSkill, servableRecords, serveSkill } from "./serve/serve.js";
import { requireSkill } from "./snapshot/lookup.js";
import { modelSession } from "./snapshot/model-view.js";
import { overlaySession } from "./snapshot/overlay.js";
import type { Session } from "./snapshot/session.js";
import { createRunSkillTool } from "./tools/run-skill-tool.js";
import { createSkillsTool } from "./tools/skills-tool.js";

/** What a runtime and its view for models have in common. */
interface Shared {
  whole: Session;
  modelsOwn: Session;
  toolboxes: Map<Session, Promise<Toolbox>>;
  onClose: (() => void) | undefined;
}

/** Gives a session the members of a `Runtime`. What few calls need is imported when it is first called. */
export function runtimeOf(session: Session, onClose?: () => void): Runtime {
  return runtimeOver(session, { whole: session, modelsOwn: modelSession(session), toolboxes: new Map(), onClose });
}

function runtimeOver(session: Session, shared: Shared): Runtime {
  const { current, refresh } = session;

  const { modelsOwn, toolboxes } = shared;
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
    config: async () => (await current()).config,
    list: async (listOptions = {}) => listReport(await current(), listOptions),
    info: async (name, reportOptions = {}) => infoReport(await current(), name, reportOptions),
    check: async (name, reportOptions = {}) => checkReport(await current(), name, reportOptions),
    status: async () => statusReport(await current()),
    search: async (query, reportOptions = {}) => searchReport(session, query, reportOptions),
    sources: async () => sourcesReport(await current()),
    audit: async (auditOptions = {}) => (await import("./reports/audit.js")).auditReport(await current(), auditOptions),
    resolve: async (message, matchOptions = {}) => resolveRequest(await current(), message, matchOptions),
    rank: async (message, matchOptions = {}) => rankRequest(await current(), message, matchOptions),
    installs: async (siteOptions = {}) => (await import("./install/installs.js")).openInstalls(session, siteOptions),
    planDependencies: async (name) =>
      (await import("./install/dependencies.js")).planDependencies(await current(), name),
    installDependencies: async (name, installOptions) =>
      (await import("./install/dependencies.js"))
        .installDependencies(await current(), name, installOptions)
        .finally(session.invalidate),
    reviews: async () => (await import("./review/reviews.js")).openReviews(session),
    run: async (name, runOptions = {}) => (await import("./execute/run.js")).runSkill(session, name, runOptions),
    tools: async (name) => (await toolbox()).tools(name),
    call: async (name, tool, input = {}, callOptions = {}) => (await toolbox()).call(name, tool, input, callOptions),
    prompt: async (promptOptions = {}) => promptReport(await modelsOwn.current(), promptOptions),
    servable: async () => servableRecords(await current()),
    async serve(name) {
      const snapshot = await current();
      return serveSkill(snapshot, await requireSkill(snapshot, name));
    },
    read: async (name, file) => readSkill(await current(), name, file),
    forModel: once(() => (session === modelsOwn ? runtime : runtimeOver(modelsOwn, shared))),
    test: async (targets = []) => (await import("./authoring/test.js")).testReport(await current(), targets),
    why: async (name, message) => (await import("./authoring/why.js")).whyReport(await current(), name, message),
    watch: async (watchOptions) => (await import("./watch/watch.js")).watchSession(shared.whole, watchOptions),
    onChange: (listener) => shared.whole.onChange(listener),
    invalidate: session.invalidate,
    overlay(provider) {
      const above = overlaySession(shared.whole, provider);
      const whole = runtimeOf(above.session, above.detach);
      return session === modelsOwn ? whole.forModel() : whole;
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
    allow: async (name, digest) => allowContent(await current(), name, digest).finally(session.invalidate),
    async reload() {
      const { total, eligible, whitelisted, flagged } = summarise(await allRecords(await refresh()));
      return { success: true, message: "Skills reloaded", total, eligible: eligible + whitelisted, flagged };
    },
  };
  return session.remote ? Object.assign(runtime, REMOTE_MEMBERS) : runtime;
}
