import type { DeviceLogin, User } from "@skillyard/team/api";
import { useMutation } from "@tanstack/react-query";
import { Link, useSearchParams } from "wouter";
import { useResource } from "../api/queries.js";
import { request } from "../api/request.js";
import { Visible } from "../text/visible.js";
import { Heading } from "../ui/layout.js";
import { Loaded, Notice, Problem } from "../ui/states.js";

/** Where a user confirms that a `skillyard login` is theirs. */
export function DevicePage({ user }: { user: User }) {
  const [search] = useSearchParams();
  const path = `/devices/${encodeURIComponent(search.get("code") || "none")}`;
  const query = useResource<DeviceLogin>(path);
  const answer = useMutation({ mutationFn: (confirm: boolean) => request("POST", path, { confirm }) });
  return (
    <div className="card stack device">
      <Heading title="Log in from a terminal" />
      {answer.isSuccess ? (
        <Notice tone={answer.variables ? "good" : "info"}>
          {answer.variables ? (
            <>
              Confirmed. Go back to your terminal. You can revoke its token on{" "}
              <Link href="/account">your account page</Link>.
            </>
          ) : (
            "Declined. That machine got nothing."
          )}
        </Notice>
      ) : (
        <Loaded query={query}>
          {({ code, tokenName, address }) => (
            <>
              <p>
                <strong>
                  <Visible text={tokenName} />
                </strong>
                , at {address}, asks to sync skills and to send yours for review, as <strong>{user.name}</strong>.
              </p>
              <p className="device-code">{code}</p>
              <Notice tone="warn">
                Confirm only if you have just run <code>skillyard login</code>, and it shows this code. If someone sent
                you this link, decline.
              </Notice>
              <Problem error={answer.error} />
              <div className="actions">
                <button
                  type="button"
                  className="primary"
                  disabled={answer.isPending}
                  onClick={() => answer.mutate(true)}
                >
                  Confirm
                </button>
                <button type="button" disabled={answer.isPending} onClick={() => answer.mutate(false)}>
                  Decline
                </button>
              </div>
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
