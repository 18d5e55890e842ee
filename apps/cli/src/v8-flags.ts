const MANY_SKILLS = 500;
const LESS_INLINING = "--max-inlined-bytecode-size-cumulative=100";

/**
 * V8's optimiser and collector take a third of a first audit's processor time, on the cores that the audit's threads
 * need. These flags hold them back. They differ from one V8 to the next, and an unknown one prints an error.
 */
const FLAGS: Record<string, string[]> = {
  11: ["--no-parallel-scavenge", "--interrupt-budget=1000000"],
  // Node 22 is built without V8's middle tier, so there hot code must reach the optimiser sooner.
  12: ["--no-parallel-scavenge", LESS_INLINING, "--invocation-count-for-turbofan=10000"],
  13: ["--no-parallel-scavenge", LESS_INLINING, "--invocation-count-for-turbofan=100000"],
};

/** Sets this process up for auditing this many skills, if they are many. */
export function setAuditFlags(count: number): void {
  if (count < MANY_SKILLS) return;
  // Loaded only now, as it takes a few milliseconds.
  const v8 = process.getBuiltinModule("node:v8");
  for (const flag of FLAGS[Number.parseInt(process.versions.v8, 10)] ?? []) v8.setFlagsFromString(flag);
}
