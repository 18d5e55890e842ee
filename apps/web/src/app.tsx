import { useLocation } from "wouter";
import { LoginAgain, LoginPage, SetupPage } from "./account/entrance.js";
import { useLogin } from "./account/login.js";
import { Permitted } from "./account/permitted.js";
import { LinkPage, SignOnPage } from "./account/sign-on-pages.js";
import { useTab } from "./account/tab.js";
import { Pages } from "./pages.js";
import { Shell } from "./shell.js";
import { Questions } from "./ui/dialog.js";
import { LateRefusals } from "./ui/late-refusals.js";
import { Loaded } from "./ui/states.js";

/** Shows the pages to a user, and the way in to anyone else. */
export function App() {
  const [path] = useLocation();
  const login = useLogin();
  const tab = useTab();

  if (path === "/setup") return <SetupPage />;
  if (path === "/sign-on") return <SignOnPage />;
  if (path === "/link") return <LinkPage />;
  if (tab.state === "out") return <LoginPage />;
  if (tab.state === "unknown")
    return (
      <main className="entrance">
        <Loaded query={login}>{() => null}</Loaded>
      </main>
    );
  return (
    <>
      <div hidden={tab.state === "locked"}>
        <Shell user={tab.user}>
          <LateRefusals>
            <Questions>
              <Permitted user={tab.user}>
                <Pages user={tab.user} />
              </Permitted>
            </Questions>
          </LateRefusals>
        </Shell>
      </div>
      {tab.state === "locked" && <LoginAgain user={tab.user} />}
    </>
  );
}
