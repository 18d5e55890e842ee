import { expect, it } from "vitest";
import { answer, browserAt, follow, press } from "./browser.js";
import { machine } from "./cli.js";
import { skillText, tempFolder } from "./folders.js";
import { serverProcess } from "./server.js";

const PASSWORD = "correct horse battery staple";

const HOSTILE = `# Greeter

Run [the script](scripts/greet.sh), as [the manual](https://example.com/manual) says.

<script>document.title = "taken"</script>
<img src="https://example.com/pixel.png" onerror="document.title = 'taken'">

![tracker](https://example.com/tracker.png) [click](javascript:document.title='taken')
[relative](//example.com) [api](/api/v1/users) [file](ftp://example.com/x)

| Left | Right |
|:--|--:|
| a | b |`;

it("takes a skill from the editor through review to a laptop", { timeout: 180_000 }, async (context) => {
  const { url, setupUrl = "" } = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, url);

  const admin = await browser.open(setupUrl);
  await admin.getByLabel("Name").fill("ada");
  await admin.getByLabel("Password").fill(PASSWORD);
  await admin.getByLabel("Repeat it").fill(PASSWORD);
  await press(admin, "Create admin");
  await follow(admin, "Users");
  await answer(admin, "Add user", { Name: "wes", Password: PASSWORD });
  await answer(admin, "Add user", { Name: "rey", Password: PASSWORD, Reviewer: true });

  const author = await browser.logIn("wes", PASSWORD);
  await follow(author, "New skill");
  await author.getByLabel("Content of SKILL.md").fill(skillText("greeter", { body: HOSTILE }));
  await answer(author, "Add file", { Path: "scripts/greet.sh" });
  await author.getByLabel("Content of scripts/greet.sh").fill('#!/bin/sh\necho "Hello, $1"\n');
  await press(author, "Save draft");

  const article = author.getByRole("article");
  expect(await article.innerText()).toContain('<script>document.title = "taken"</script>');
  expect(await article.locator("script, img, [style]").count()).toBe(0);
  expect(await article.getByRole("link").allInnerTexts()).toEqual(["the script", "the manual"]);
  expect(await author.title()).toBe("greeter · Skillyard");
  await follow(author, "the script");
  await author.getByText('echo "Hello, $1"').waitFor();

  await answer(author, "Request review");
  await author.getByText(/^\w+ risk$/).waitFor();
  expect(await author.getByRole("button", { name: "Approve" }).count()).toBe(0);

  const reviewer = await browser.logIn("rey", PASSWORD);
  await follow(reviewer, "Reviews");
  await follow(reviewer, "greeter");
  await reviewer.getByRole("region", { name: "scripts/greet.sh" }).getByText('echo "Hello, $1"').waitFor();
  await answer(reviewer, "Approve", { Reason: "It only prints." });
  await reviewer.getByText("It only prints.").waitFor();

  await follow(admin, "Reviews");
  await follow(admin, "Ready to publish");
  await follow(admin, "greeter");
  await answer(admin, "Publish");
  await follow(admin, "Log");
  await admin.getByText("ada published greeter by").waitFor();

  await follow(reviewer, "rey: your account");
  await answer(reviewer, "New token", { Name: "laptop" });
  const token = await reviewer.getByLabel("Token for laptop").inputValue();

  const laptop = machine();
  expect(await laptop.run(["login", url], { input: token })).toMatchObject({ code: 0 });
  expect(await laptop.run(["sync"])).toMatchObject({ code: 0 });
  expect(await laptop.run(["run", "greeter", "team"])).toMatchObject({ code: 0, stdout: "Hello, team\n" });
});
