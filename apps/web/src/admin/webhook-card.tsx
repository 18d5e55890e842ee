import type { NewWebhook, Webhook } from "@skillyard/team/api";
import { useState } from "react";
import { useChange, useResource } from "../api/queries.js";
import { request } from "../api/request.js";
import { Badge } from "../ui/badge.js";
import { Ask } from "../ui/dialog.js";
import { Field, textOf } from "../ui/forms.js";
import { Card } from "../ui/layout.js";
import { Loaded, Notice, Problem } from "../ui/states.js";
import { count, Time } from "../ui/values.js";

/** The webhook, with how its last delivery went. */
export function WebhookCard() {
  const query = useResource<Webhook>("/webhook", ({ waiting }) => waiting > 0);
  return <Loaded query={query}>{(webhook) => <Settings webhook={webhook} />}</Loaded>;
}

function Settings({ webhook: { host, waiting, last } }: { webhook: Webhook }) {
  const [secret, setSecret] = useState<string>();
  const test = useChange(() => request("POST", "/webhook/test"));
  return (
    <Card title="Webhook" aside={<Badge of={host ? "served" : "off"} label={host ? "on" : "off"} />}>
      <p className="muted">
        Tells a chat, such as Slack or Mattermost, or a service of yours when a review is requested or decided and when
        the team's skills change. It sends names and a link, and never a skill's text or a reviewer's reason.
      </p>
      {host && (
        <p>
          Sends to <strong>{host}</strong>. {waiting > 0 && `Still to deliver: ${count(waiting, "event")}.`}
        </p>
      )}
      {host && secret && (
        <Field
          label="Signing secret"
          hint="Copy it now if your receiver checks signatures. It is not shown again. A chat does not need it."
          className="mono"
          value={secret}
          onFocus={(event) => event.target.select()}
          readOnly
        />
      )}
      {last && (
        <Notice tone={last.delivered ? "good" : "warn"}>
          <strong>
            The last {last.event === "test" ? "test" : "delivery"} {last.delivered ? "arrived" : "failed"}
          </strong>{" "}
          · <Time at={last.at} />
          <p>{last.result}</p>
        </Notice>
      )}
      <Problem error={test.error} />
      <div className="actions">
        {host && (
          <button type="button" aria-disabled={test.isPending} onClick={() => test.isPending || test.mutate()}>
            {test.isPending ? "Sending…" : "Send a test"}
          </button>
        )}
        <Ask
          label={host ? "Replace" : "Set a webhook"}
          title={host ? "Replace the webhook" : "Set a webhook"}
          submit="Save"
          run={(form) => request<NewWebhook>("PUT", "/webhook", { url: textOf(form, "url") })}
          onDone={(made) => setSecret(made.secret)}
        >
          <Field
            label="Address"
            name="url"
            type="url"
            placeholder="https://"
            autoComplete="off"
            maxLength={2000}
            hint={`Only its host is shown again.${host ? " The signing secret is replaced too." : ""}`}
            required
          />
        </Ask>
        {host && (
          <Ask label="Remove" look="danger" title="Remove the webhook?" run={() => request("DELETE", "/webhook")}>
            <p>Nothing more is sent to {host}, not even what is still to be delivered.</p>
          </Ask>
        )}
      </div>
    </Card>
  );
}
