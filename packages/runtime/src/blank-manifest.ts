import type { Manifest } from "@skillyard/core";

/** A manifest that says nothing but a name. */
export function blankManifest(name = ""): Manifest {
  return {
    name,
    description: "",
    allowedTools: [],
    userInvocable: true,
    disableModelInvocation: false,
    always: false,
    os: [],
    requires: { bins: [], anyBins: [], env: [], config: [], skills: [] },
    envVars: [],
    unreadable: [],
    install: [],
    metadata: {},
    frontmatter: {},
  };
}
