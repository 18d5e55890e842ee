import type { NewToken, Scope, Token } from "@skillyard/team/api";
import { useId, useState } from "react";
import { usePage } from "../api/queries.js";
import { request } from "../api/request.js";
import { Badge } from "../ui/badge.js";
import { Ask } from "../ui/dialog.js";
import { Check, Field, textOf } from "../ui/forms.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";
import { Time } from "../ui/values.js";
import { useTab } from "./tab.js";
import { TokenUses } from "./token-uses.js";

const SCOPES: Record<Scope, { label: string; hint: string }> = {
  read: { label: "Read, for an agent", hint: "Uses and syncs skills. It gets nothing of a flagged one." },
  publish: { label: "Publish, for a laptop", hint: "Also saves your skills and asks for their review." },
  full: { label: "Full", hint: "All that you can do, including reviews and more tokens." },
};

const LIFETIMES = { "7": "In 7 days", "30": "In 30 days", "90": "In 90 days", "365": "In a year", "": "Never" };

function create(form: FormData): Promise<NewToken> {
  const days = Number(textOf(form, "expiresAt"));
  const expiresAt = days ? new Date(Date.now() + days * 86_400_000).toISOString() : null;
  return request("POST", "/tokens", { name: textOf(form, "name"), scope: textOf(form, "scope"), expiresAt });
}

/** The user's API tokens. */
export function Tokens() {
  const query = usePage<Token>("/tokens");
  const [made, setMade] = useState<NewToken>();
  const { state } = useTab();
  if (made && state !== "in") setMade(undefined);
  return (
    <>
      <div className="row spread">
        <div>
          <h2>API tokens</h2>
          <p className="muted">A token lets an agent, a laptop or a script act as you.</p>
        </div>
        <Ask label="New token" look="primary" title="New token" submit="Create token" run={create} onDone={setMade}>
          <TokenFields />
        </Ask>
      </div>
      {made && <TokenUses key={made.id} made={made} onDone={() => setMade(undefined)} />}
      <Paged query={query} empty={<Empty title="No tokens">A new token comes with the commands that use it.</Empty>}>
        {(token) => (
          <TokenRow key={token.id} token={token} onRevoked={() => made?.id === token.id && setMade(undefined)} />
        )}
      </Paged>
    </>
  );
}

function TokenFields() {
  const id = useId();
  return (
    <>
      <Field
        label="Name"
        name="name"
        hint="Where you will use it, such as “work laptop”."
        autoComplete="off"
        required
      />
      <fieldset className="stack tight">
        <legend>Scope</legend>
        {Object.entries(SCOPES).map(([scope, words]) => (
          <Check key={scope} type="radio" name="scope" value={scope} defaultChecked={scope === "read"} {...words} />
        ))}
      </fieldset>
      <div className="field">
        <label htmlFor={id}>Expires</label>
        <select id={id} name="expiresAt" defaultValue="90">
          {Object.entries(LIFETIMES).map(([days, label]) => (
            <option key={days} value={days}>
              {label}
            </option>
          ))}
        </select>
      </div>
    </>
  );
}

function TokenRow({ token, onRevoked }: { token: Token; onRevoked(): void }) {
  const { id, name, scope, createdAt, lastUsedAt, expiresAt } = token;
  const isExpired = expiresAt !== null && Date.parse(expiresAt) <= Date.now();
  return (
    <li>
      <div className="grow">
        <div className="row">
          <strong>{name}</strong>
          <Badge of={scope === "full" ? "warn" : scope} label={scope} />
          {isExpired && <Badge of="invalid" label="expired" />}
        </div>
        <p className="muted">
          Created <Time at={createdAt} /> · {lastUsedAt ? "last used " : "never used"}
          {lastUsedAt && <Time at={lastUsedAt} />} ·{" "}
          {expiresAt ? (isExpired ? "expired " : "expires ") : "does not expire"}
          {expiresAt && <Time at={expiresAt} />}
        </p>
      </div>
      <Ask
        label="Revoke"
        look="danger"
        title={`Revoke ${name}?`}
        run={() => request("DELETE", `/tokens/${id}`)}
        onDone={onRevoked}
      >
        <p>Whatever uses this token stops working at once. Skills that it has synced stay on that machine.</p>
      </Ask>
    </li>
  );
}
