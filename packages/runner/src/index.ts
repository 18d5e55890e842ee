export type { Lack } from "./confinement/lacks.js";
export type { FileRules } from "./confinement/places.js";
export { buildEnvironment, type EnvironmentOptions, type EnvironmentSources, secretNames } from "./environment.js";
export { type RunOptions, type RunResult, runScript } from "./run.js";
export { type Confine, createSandbox, type SandboxOptions } from "./sandbox.js";
export { findScripts, type Script, scriptsOf } from "./scripts.js";
export { createSealedSandbox, type SealedSandbox } from "./sealed-sandbox.js";
export { type VerifiedCopy, writeVerifiedCopy } from "./verified-copy.js";
