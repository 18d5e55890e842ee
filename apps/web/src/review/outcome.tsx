import type { Preview } from "@skillyard/team/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { Visible } from "../text/visible.js";
import { Check, textOf } from "../ui/forms.js";
import { Loaded, Notice } from "../ui/states.js";

interface OutcomeProps {
  id: string;
  action: "publish" | "rollback" | "revoke" | "withdraw" | "purge";
  /** By default, the current one. */
  version?: number;
  /** The files that are purged too. */
  files?: readonly string[];
}

type Effect = Preview["effects"][number];

/** In a dialog, what will be served once it is confirmed. Its form cannot be sent before that is shown. */
export function Outcome({ id, action, version, files = [] }: OutcomeProps) {
  const [keepOld, setKeepOld] = useState(false);
  const question = new URLSearchParams({ action, keepOld: String(keepOld) });
  if (version) question.set("version", String(version));
  for (const file of files) question.append("files", file);
  const address = `${skillPath(id)}/preview?${question}`;
  const query = useQuery({
    queryKey: ["api", address],
    queryFn: ({ signal }) => request<Preview>("GET", address, undefined, signal),
    placeholderData: keepPreviousData,
    // It changes after a refusal that says so, and never quietly under the pointer.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const shown = query.isPlaceholderData ? undefined : query.data;
  const otherName = action === "publish" || action === "rollback" ? query.data?.effects[1]?.team : undefined;
  return (
    <section className="outcome stack" aria-label="What will be served" aria-busy={!shown}>
      <input type="hidden" name="preview" value={shown?.id ?? ""} />
      <Loaded query={query}>
        {({ effects, warnings }) => (
          <>
            {effects.map((effect) => (
              <Change key={effect.team ?? ""} {...effect} />
            ))}
            <Warnings warnings={warnings} />
          </>
        )}
      </Loaded>
      {otherName && (
        <Check
          name="keepOld"
          label={`Keep ${otherName} in the team too`}
          hint="For when this is a skill of its own, and no rename."
          checked={keepOld}
          onChange={(event) => setKeepOld(event.target.checked)}
        />
      )}
    </section>
  );
}

/** What a change sends, so that the server refuses it unless the outcome is still the one in this form. */
export function agreedIn(form: FormData): { preview: string; keepOld: boolean } {
  return { preview: textOf(form, "preview") || "none", keepOld: form.has("keepOld") };
}

/** The server's warnings, or nothing when it has none. */
export function Warnings({ warnings }: { warnings: readonly string[] }) {
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn">
      {warnings.map((warning) => (
        <p key={warning}>
          <Visible text={warning} />
        </p>
      ))}
    </Notice>
  );
}

function Change({ team, owner, before, after }: Effect) {
  return (
    <div className="effect">
      <strong>
        <Visible text={team === undefined ? `${owner}'s own agents` : `The team's ${team}`} />
      </strong>
      <dl>
        <dt>Now</dt>
        <dd>
          <Visible text={wordsFor(before)} />
        </dd>
        <dt>Afterwards</dt>
        <dd>
          <Visible text={before?.version === after?.version ? `${wordsFor(after)}, as now` : wordsFor(after)} />
          {team !== undefined &&
            before?.version !== after?.version &&
            `. Laptops ${after ? "take" : "drop"} it at their next sync.`}
        </dd>
      </dl>
    </div>
  );
}

function wordsFor(served: Effect["after"]): string {
  if (!served) return "Nothing";
  const { version, sameAs, author, approved, termsText } = served;
  return [
    `Version ${version} by ${author}${sameAs ? ` (the content of version ${sameAs})` : ""}`,
    approved ? termsText : "not approved, so its scripts cannot run",
  ]
    .filter(Boolean)
    .join(", ");
}
