import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link, Redirect, useSearchParams } from "wouter";
import { Form } from "../ui/forms.js";
import { Loaded, Loading, Problem } from "../ui/states.js";
import { Entrance, NameAndPassword } from "./entrance.js";
import { useMethods } from "./methods.js";
import { beginSignOn, linkAccount, placeToReturn, SIGNED_ON, SignOnButton } from "./sign-on.js";
import { useTab } from "./tab.js";

const TRY_AGAIN = "Try again. If it goes on, tell whoever runs this server: its log has the cause.";

/** The address holds only a code, so that no link can put its own words on this page. */
const PROBLEMS = new Map([
  ["not-in-group", "You are in none of the groups that may use this server. Ask whoever manages groups to add you."],
  ["user-disabled", "Your account is disabled. Ask an admin to enable it again."],
  ["denied", "The sign-on was cancelled, or your company's sign-on does not let you use this server."],
  ["attempt-expired", "The sign-on took too long, or began in another browser. Try again, with cookies allowed."],
  [
    "identity-taken",
    "You already have another account here that uses this sign-on. To leave it, ask an admin to disable it and to send you a link to the one that you want.",
  ],
  ["link-used", "The link to your account has been used, or has expired. Start again, or ask an admin for a new one."],
  ["setup-done", "Someone else has become the first admin. Log in, and ask them for the role."],
  ["setup-token", "The set-up link has expired. Restart the server for a new one."],
  ["rate-limited", "Too many sign-ons from your network have failed. Try again in a minute."],
]);

/** Where the provider's answer ends up. With `?again`, it signs on for another tab, which keeps its unsaved work. */
export function SignOnPage() {
  const [search] = useSearchParams();
  const { state } = useTab();
  const problem = search.get("problem");
  if (search.has("again")) return <Departure />;
  if (problem === "first-sign-on") return <FirstSignOn />;
  if (problem === null && state === "unknown") return <Loading />;
  if (problem === null && state === "in") {
    if (!search.has("done")) return <Redirect to={placeToReturn()} replace />;
    return (
      <Entrance title="You are logged in again" lead="Close this tab. Your work goes on in the one that you came from.">
        <Link href="/">Go to the start page</Link>
      </Entrance>
    );
  }
  return (
    <Entrance title="The sign-on did not go through" lead={PROBLEMS.get(problem ?? "attempt-expired") ?? TRY_AGAIN}>
      <SignOnButton>Try again</SignOnButton>
      <SignOnButton look="" fresh>
        Sign on as someone else
      </SignOnButton>
      <Link href="/">Go to the start page</Link>
    </Entrance>
  );
}

function Departure() {
  const { mutate, error } = useMutation({ mutationFn: () => beginSignOn({}, SIGNED_ON) });
  useEffect(() => mutate(), [mutate]);
  return (
    <Entrance title="Log in" lead="Taking you to your company's sign-on.">
      <Problem error={error}>
        <button type="button" onClick={() => mutate()}>
          Try again
        </button>
      </Problem>
    </Entrance>
  );
}

function FirstSignOn() {
  const change = useMutation({ mutationFn: linkAccount, gcTime: 0 });
  return (
    <Entrance title="Are you new here?" lead="This is your first single sign-on at this server.">
      <SignOnButton isNew>Create my account</SignOnButton>
      <h2>I already have an account</h2>
      <Loaded query={useMethods()}>
        {({ password }) =>
          password ? (
            <Form change={change} submit="Link my account">
              <p className="muted">It keeps its name, skills and tokens. Single sign-on replaces its password.</p>
              <NameAndPassword />
            </Form>
          ) : (
            <p className="muted">Ask an admin for a link to it, so that you keep your name and skills.</p>
          )
        }
      </Loaded>
    </Entrance>
  );
}

/** Takes an admin's link to an existing account. The token is in the fragment, which browsers send nowhere. */
export function LinkPage() {
  return (
    <Entrance title="Link your account" lead="Go on only if an admin sent you this link for your own account.">
      <p>
        From then on you log in by single sign-on. The account keeps its name and skills, and its tokens are revoked.
      </p>
      <SignOnButton linkToken={window.location.hash.slice(1)}>Sign on and link</SignOnButton>
      <Link href="/">Go to the start page</Link>
    </Entrance>
  );
}
