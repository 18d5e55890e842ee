import type { Terms } from "@skillyard/team/api";
import { Check, Field, textOf } from "../ui/forms.js";
import { Notice } from "../ui/states.js";

const LISTS = [
  { name: "read", label: "Paths to read", hint: "Such as ~/.kube." },
  { name: "write", label: "Paths to write", hint: "Besides the current folder." },
  { name: "network", label: "Hosts", hint: "The only ones that it can reach, or * for all." },
] as const;

/** The terms of an approval, filled in with those of the last one. */
export function TermsFields({ offered }: { offered: Terms | undefined }) {
  const written = (list: readonly string[] | false | undefined): string =>
    list === undefined ? "" : (list || []).join(", ") || "none";
  return (
    <>
      {offered && <Notice tone="warn">These terms are carried forward from the last approval.</Notice>}
      <Check label="Read-only" name="readOnly" hint="It cannot change files." defaultChecked={offered?.readOnly} />
      <Check
        label="Offline"
        name="offline"
        hint="It cannot change files, and has no network."
        defaultChecked={offered?.offline}
      />
      <details open={Boolean(offered?.permissions || offered?.unconfined)}>
        <summary>Change its permissions</summary>
        <div className="stack">
          <p className="muted">
            Divide entries by commas. An empty field keeps what the skill declares, and "none" takes that away.
          </p>
          {LISTS.map((list) => (
            <Field
              key={list.name}
              {...list}
              autoComplete="off"
              defaultValue={written(offered?.permissions?.[list.name])}
            />
          ))}
          <Check
            label="Unconfined"
            name="unconfined"
            hint="No sandbox: it has all the rights of whoever runs it."
            defaultChecked={offered?.unconfined}
          />
        </div>
      </details>
    </>
  );
}

/** What was entered in those fields. */
export function termsFrom(form: FormData): Terms {
  const lists = LISTS.flatMap(({ name }) => {
    const entries = textOf(form, name)
      .split(",")
      .map((entry) => entry.trim())
      .filter(Boolean);
    return entries.length > 0 ? [[name, entries.filter((entry) => entry !== "none")]] : [];
  });
  return {
    readOnly: form.has("readOnly"),
    offline: form.has("offline"),
    unconfined: form.has("unconfined"),
    permissions: Object.fromEntries(lists),
  };
}
