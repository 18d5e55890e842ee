import { join } from "node:path";
import type { Grant, Host } from "@skillyard/core";
import { ISOLATION, workingBubblewrap } from "./confinement/bubblewrap.js";
import { type Lack, lacksIn, sentenceFor } from "./confinement/lacks.js";
import { layOut } from "./confinement/layout.js";
import { makePlaceholders } from "./confinement/placeholders.js";
import type { FileRules } from "./confinement/places.js";
import { watchPaths } from "./confinement/sweep.js";

/** The machine, and what confined programs may do there. */
export interface SandboxOptions extends FileRules {
  host: Host;
  /** All of it, none, or only these hosts, each as `name`, `*.name` or `name:port`. */
  network: boolean | readonly string[];
  /** Says how to get what a program lacked. It ends the notice. */
  advise?: ((lacks: readonly Lack[]) => string) | undefined;
}

/** Puts a command into a sandbox. */
export type Confine = NonNullable<Grant["confine"]>;

/** The caches without which npx and uvx do not start. */
const CACHES = { npm_config_cache: "npm", UV_CACHE_DIR: "uv", UV_TOOL_DIR: "uv-tools", MPLCONFIGDIR: "matplotlib" };

/** Makes the function that puts a command under bubblewrap, or rejects where that does not work. */
export async function createSandbox(options: SandboxOptions): Promise<Confine> {
  const { host, network, stateDir, advise } = options;
  const [bwrap, { onExit }] = await Promise.all([workingBubblewrap(host, network === true), import("signal-exit")]);
  const hosts = typeof network === "boolean" ? undefined : network;
  const bridges = hosts && (await import("./confinement/bridge.js"));

  return (plain, { cwd, readable }) => {
    const bridge = hosts && bridges?.openBridge(plain, hosts);
    const layout = layOut(host, options, plain, { cwd, readable: [...readable, ...(bridge?.readable ?? [])] });
    const { mounts, temporary } = layout;
    const placeholders =
      stateDir === undefined ? undefined : makePlaceholders(layout.settings, join(stateDir, "sandboxes"));
    for (const path of placeholders?.paths ?? []) mounts.set(path, "read");
    const watched = layout.watched.filter(({ path }) => !placeholders?.paths.includes(path));
    const sweeps = new Set<ReturnType<typeof watchPaths>>();
    const forget = onExit(() => release());

    function release(): void {
      forget();
      for (const sweep of sweeps) sweep();
      sweeps.clear();
      placeholders?.remove();
      bridge?.close();
    }

    function watch(): (failure?: string) => string | undefined {
      const sweep = watchPaths(watched);
      sweeps.add(sweep);
      return (failure) => {
        const setAside = sweeps.delete(sweep) ? sweep() : [];
        const refused = bridge?.takeRefused() ?? [];
        const hasNetwork = network === true || refused.length > 0;
        const lacks: Lack[] = [
          ...setAside.map(({ path }): Lack => ({ permission: "write", target: path })),
          ...refused.map((target): Lack => ({ permission: "network", target })),
          ...(failure ? lacksIn(failure, layout, { command: plain.command, home: host.home, hasNetwork }) : []),
        ];
        if (lacks.length === 0) return undefined;
        const renamed = setAside.map(({ keptAs }) => `What it made is kept as ${keptAs}.`);
        return [...lacks.map(sentenceFor), ...renamed, ...(advise ? [advise(lacks)] : [])].join(" ");
      };
    }

    const { command, args } = bridge?.step ?? plain;
    return {
      command: bwrap,
      args: [
        ...["--ro-bind", "/", "/", ...ISOLATION, ...(network === true ? ["--share-net"] : [])],
        ...mounts.toArguments(),
        ...["TMPDIR", "TMP", "TEMP"].flatMap((name) => ["--setenv", name, temporary]),
        ...Object.entries(CACHES).flatMap(([name, folder]) => ["--setenv", name, join(temporary, `.${folder}`)]),
        ...["--chdir", layout.cwd, "--", command, ...args],
      ],
      watch,
      release,
    };
  };
}
