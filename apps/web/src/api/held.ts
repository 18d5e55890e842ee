/** A change that the server refused for want of a login, and that is sent again once its user has one. */
interface Held {
  /** False for a change that must not outlast its login. */
  mayWait: boolean;
  settle(isResumed: boolean): void;
}

const held = new Set<Held>();
let checkLogin = (): void => {};

/** Sets the function that asks the server who is logged in. */
export function onHold(check: () => void): void {
  checkLogin = check;
}

/** Waits to learn whether the user of a refused change is logged in again. */
export function hold(mayWait: boolean): Promise<boolean> {
  return new Promise((settle) => {
    held.add({ mayWait, settle });
    checkLogin();
  });
}

/** Whether a change waits for a login. */
export function isHolding(): boolean {
  return [...held].some(({ mayWait }) => mayWait);
}

/** Sends the held changes again, or gives up those that cannot wait for a login, or gives up all. */
export function settleHeld(outcome: "resume" | "wait" | "drop"): void {
  for (const change of held) {
    if (outcome === "wait" && change.mayWait) continue;
    held.delete(change);
    change.settle(outcome === "resume");
  }
}
