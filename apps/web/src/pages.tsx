import type { User } from "@skillyard/team/api";
import { Link, Route, Switch } from "wouter";
import { AccountPage } from "./account/account-page.js";
import { DevicePage } from "./account/device-page.js";
import { LogPage } from "./admin/log-page.js";
import { SettingsPage } from "./admin/settings-page.js";
import { UsersPage } from "./admin/users-page.js";
import { EditPage, NewSkillPage } from "./editor/editor-pages.js";
import { UploadPage } from "./editor/upload-page.js";
import { HomePage } from "./home/home-page.js";
import { LibraryPage } from "./library/library-page.js";
import { WithdrawnPage } from "./library/withdrawn-page.js";
import { PlaygroundPage } from "./playground/playground-page.js";
import { QueuePage } from "./review/queue-page.js";
import { ReviewPage } from "./review/review-page.js";
import { SkillPage } from "./skill/skill-page.js";
import { Heading } from "./ui/layout.js";

/** The page for each address. The server, not this table, decides who may see what. */
export function Pages({ user }: { user: User }) {
  return (
    <Switch>
      <Route path="/" component={LibraryPage} />
      <Route path="/home" component={HomePage} />
      <Route path="/new" component={NewSkillPage} />
      <Route path="/upload" component={UploadPage} />
      <Route path="/skills/:id">{({ id }) => <SkillPage id={id} />}</Route>
      <Route path="/skills/:id/edit">{({ id }) => <EditPage id={id} />}</Route>
      <Route path="/skills/:id/review">{({ id }) => <ReviewPage id={id} />}</Route>
      <Route path="/withdrawn" component={WithdrawnPage} />
      <Route path="/reviews" component={QueuePage} />
      <Route path="/playground" component={PlaygroundPage} />
      <Route path="/account">
        <AccountPage user={user} />
      </Route>
      <Route path="/device">
        <DevicePage user={user} />
      </Route>
      <Route path="/users" component={UsersPage} />
      <Route path="/log" component={LogPage} />
      <Route path="/settings" component={SettingsPage} />
      <Route>
        <Heading
          title="No such page"
          lead={
            <>
              Check the address, or <Link href="/">go to the library</Link>.
            </>
          }
        />
      </Route>
    </Switch>
  );
}
