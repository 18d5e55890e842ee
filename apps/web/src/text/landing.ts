import { type RefObject, useEffect, useRef } from "react";
import { useLocationProperty } from "wouter/use-browser-location";

// Following the same link twice changes no address, and must land twice.
let followed = 0;
window.addEventListener("pushState", () => followed++, true);

/** A ref for the element that the address may name. If it does, the element is scrolled to, and reading goes on there. */
export function useLanding<Target extends HTMLElement>(
  isNamed: boolean,
  block: ScrollLogicalPosition = "start",
): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  const visit = useLocationProperty(() => (isNamed ? followed : -1));
  useEffect(() => {
    if (visit < 0) return;
    // A frame later, since a page that has just opened is scrolled to its top.
    const frame = requestAnimationFrame(() => {
      // However near the start of its file the element is, the bar above the file stays where it was.
      ref.current?.closest(".pane")?.scrollIntoView();
      ref.current?.scrollIntoView({ block });
      if (!document.activeElement?.closest("[data-keeps-focus]")) ref.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [visit, block]);
  return ref;
}
