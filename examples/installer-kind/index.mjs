import { join } from "node:path";

/** Installs an npm package under `~/.local`, which needs no root. A kind only plans; Skillyard asks, runs and verifies. */
const npmUser = {
  kind: "npm-user",
  mode: "manual",
  label: "Install via npm, for this user",
  plan(spec, host) {
    if (!spec.package) throw new Error("it names no package");
    return {
      command: "npm",
      args: ["install", "-g", "--ignore-scripts", "--prefix", join(host.home, ".local"), spec.package],
    };
  },
};

export default { name: "example-installer-kind", apiVersion: 1, installerKinds: [npmUser] };
