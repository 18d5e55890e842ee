import { createRegistry, type Registry, slugOf } from "@skillyard/core";
import { catalogProvider, type OpenedSkill } from "@skillyard/runtime";
import type { Context } from "../../context.js";

/** Looks into skills with the server's plugins and config. It executes nothing. */
export interface Inspector {
  readonly registry: Registry;
  coreSkill(slug: string): Promise<OpenedSkill | undefined>;
}

const inspectors = new WeakMap<Context, Inspector>();

/** A server's inspector, made once. */
export function inspectorOf(context: Context): Inspector {
  const inspector = inspectors.get(context) ?? createInspector(context);
  inspectors.set(context, inspector);
  return inspector;
}

function createInspector({ config, plugins, coreDir }: Context): Inspector {
  const registry = createRegistry(plugins);
  const core = catalogProvider(coreDir);
  return {
    registry,
    async coreSkill(slug) {
      const { skills } = await core.scan({ config, registry });
      return skills.find(({ manifest }) => slugOf(manifest.name) === slug)?.open();
    },
  };
}
