import type { ProvidedSkill } from "../model/provider.js";
import { headOf } from "../store/names.js";
import { amended } from "./layered-shelf.js";
import { shelve } from "./precedence.js";
import type { Session } from "./session.js";
import type { Snapshot } from "./snapshot.js";

/** The same session without the skills that only a person may invoke (`disable-model-invocation`). */
export function modelSession(session: Session): Session {
  const views = new WeakMap<Snapshot, Snapshot>();
  const viewOf = (snapshot: Snapshot): Snapshot => {
    const view = views.get(snapshot) ?? modelView(snapshot);
    views.set(snapshot, view);
    return view;
  };
  return { ...session, current: () => session.current().then(viewOf), refresh: () => session.refresh().then(viewOf) };
}

function modelView(snapshot: Snapshot): Snapshot {
  const withheld = snapshot.shelf.skills.filter((skill) => headOf(skill).disableModelInvocation);
  return {
    ...snapshot,
    shelf: amended(snapshot.shelf, shelve([]), new Set(withheld)),
    // A keyword file can name any file, and a skill can be edited after it was loaded.
    async openFresh(skill: ProvidedSkill) {
      const { record, opened } = await snapshot.openFresh(skill);
      if (!record.manifest.disableModelInvocation) return { record, opened };
      const reasons = ["only the user may invoke it"];
      return { record: { ...record, status: "ineligible", reasons, fixes: [] }, opened };
    },
  };
}
