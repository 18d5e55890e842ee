const MANY_SKILLS = 500;
// An agent gives its hook 30 seconds, and one that is killed has saved nothing. More skills take long just to parse.
const UNASKED_SECONDS = 5;
const MOST_UNASKED = 12_000;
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

/**
 * For how many seconds to audit this many new skills during the scan; if they are many, this process is set up for that.
 * A command that needs few audits does as many as are quick, so that no later prompt waits for the rules to load.
 */
export function prepareForAudits(count: number, needsAll: boolean): number {
  if (count > MOST_UNASKED && !needsAll) return 0;
  if (count >= MANY_SKILLS) {
    // Loaded only now, as it takes a few milliseconds.
    const v8 = process.getBuiltinModule("node:v8");
    for (const flag of FLAGS[Number.parseInt(process.versions.v8, 10)] ?? []) v8.setFlagsFromString(flag);
  }
  return needsAll ? Number.POSITIVE_INFINITY : UNASKED_SECONDS;
}
