import type { Settings } from "@skillyard/team/api";
import { useResource } from "../api/queries.js";
import { request } from "../api/request.js";
import { Badge } from "../ui/badge.js";
import { Ask } from "../ui/dialog.js";
import { Card, Heading } from "../ui/layout.js";
import { Loaded } from "../ui/states.js";
import { WebhookCard } from "./webhook-card.js";

/** What an admin can switch. */
export function SettingsPage() {
  const query = useResource<Settings>("/settings");
  return (
    <>
      <Heading title="Settings" lead="These hold for everyone on this server." />
      <Loaded query={query}>
        {({ runScripts }) => (
          <Card
            title="Run scripts on the server"
            aside={<Badge of={runScripts ? "warn" : "off"} label={runScripts ? "on" : "off"} />}
          >
            <p className="muted">
              Lets users run approved scripts here, in a sandbox and a few at a time. Laptops run them either way.
            </p>
            <div>
              <Ask
                label={runScripts ? "Turn off" : "Turn on"}
                title={runScripts ? "Stop running scripts here?" : "Run scripts on this server?"}
                run={() => request("PATCH", "/settings", { runScripts: !runScripts })}
              >
                <p>
                  {runScripts
                    ? "New requests to run a script will be refused."
                    : "Every user will be able to run approved scripts on this machine."}
                </p>
              </Ask>
            </div>
          </Card>
        )}
      </Loaded>
      <WebhookCard />
    </>
  );
}
