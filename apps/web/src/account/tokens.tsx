import type { NewToken, Token } from "@skillyard/team/api";
import { useState } from "react";
import { usePage } from "../api/queries.js";
import { request } from "../api/request.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { Paged } from "../ui/paged.js";
import { Empty, Notice } from "../ui/states.js";
import { Time } from "../ui/values.js";
import { useTab } from "./tab.js";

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
          <p className="muted">A token acts as you, in the API and over MCP.</p>
        </div>
        <Ask
          label="New token"
          look="primary"
          title="New token"
          submit="Create token"
          run={(form) => request<NewToken>("POST", "/tokens", { name: textOf(form, "name") })}
          onDone={setMade}
        >
          <Field
            label="Name"
            name="name"
            hint="Where you will use it, such as “work laptop”."
            autoComplete="off"
            required
          />
        </Ask>
      </div>
      {made && (
        <Notice tone="good">
          <Field
            label={`Token for ${made.name}`}
            hint="Copy it now. It is not shown again."
            className="mono"
            value={made.token}
            onFocus={(event) => event.target.select()}
            readOnly
          />
        </Notice>
      )}
      <Paged
        query={query}
        empty={
          <Empty title="No tokens">
            Create one here, or run <code className="chip">skillyard login {window.location.origin}</code>
          </Empty>
        }
      >
        {({ id, name, createdAt, lastUsedAt }) => (
          <li key={id}>
            <div className="grow">
              <strong>{name}</strong>
              <p className="muted">
                Created <Time at={createdAt} /> ·{" "}
                {lastUsedAt ? (
                  <>
                    last used <Time at={lastUsedAt} />
                  </>
                ) : (
                  "never used"
                )}
              </p>
            </div>
            <Ask
              label="Revoke"
              look="danger"
              title={`Revoke ${name}?`}
              run={() => request("DELETE", `/tokens/${id}`)}
              onDone={() => made?.id === id && setMade(undefined)}
            >
              <p>Whatever uses this token stops working at once.</p>
            </Ask>
          </li>
        )}
      </Paged>
    </>
  );
}
