import { useLayoutEffect } from "react";

/** The address of the page that holds unsaved work. */
let guarded: string | undefined;

/** Whether this tab holds unsaved work. */
export function hasUnsavedWork(): boolean {
  return guarded !== undefined;
}

/** Whether the page may be left, which is the user's call while there is unsaved work. */
export function mayLeave(): boolean {
  return guarded === undefined || window.confirm("Leave this page? Your changes are not saved.");
}

/** Says whether this page holds unsaved work. */
export function useUnsaved(isUnsaved: boolean): void {
  useLayoutEffect(() => {
    guarded = isUnsaved ? window.location.pathname + window.location.search : undefined;
    return () => {
      guarded = undefined;
    };
  }, [isUnsaved]);
}

/** Guards closing the tab and the Back button. Call it before the router listens, so that it can stop the event. */
export function guardUnsavedWork(): void {
  window.addEventListener("beforeunload", (event) => {
    if (guarded !== undefined) event.preventDefault();
  });
  window.addEventListener("popstate", (event) => {
    if (window.location.pathname + window.location.search === guarded || mayLeave()) return;
    event.stopImmediatePropagation();
    window.history.pushState(null, "", guarded);
  });
}
