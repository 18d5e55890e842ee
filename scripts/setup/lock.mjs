import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const RENEW_MS = 2000;
const EXPIRY_MS = 60_000;

/**
 * Runs `work` while no other process does so for the same folder. Each contender files a claim under its process id,
 * and withdraws if it sees another's. A dead process's claim is simply ignored, so there is no race to take it over.
 * It cannot use proper-lockfile, since it guards the install that brings it.
 * @param {string} folder
 * @param {() => Promise<void>} work
 * @param {() => void} onWait Called once, if another process is first.
 */
export async function withLock(folder, work, onWait) {
  const own = join(folder, String(process.pid));
  const claim = () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(own, new Date().toISOString());
  };

  for (let attempt = 0; ; attempt++) {
    claim();
    if (!readdirSync(folder).some((name) => isRival(folder, name))) break;
    rmSync(own, { force: true });
    if (attempt === 0) onWait();
    await sleep(50 + Math.random() * 200);
  }

  const renewal = setInterval(claim, RENEW_MS);
  try {
    await work();
  } finally {
    clearInterval(renewal);
    rmSync(own, { force: true });
  }
}

/**
 * Claims expire as well, since a dead process's id may be given to another.
 * @param {string} folder
 * @param {string} name
 */
function isRival(folder, name) {
  const pid = Number(name);
  const renewed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return pid > 0 && pid !== process.pid && Date.now() - renewed < EXPIRY_MS && isRunning(pid);
}

/** @param {number} pid */
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}
