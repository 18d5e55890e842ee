import { expect, it } from "vitest";
import { answer, browserAt, delayAnswers, follow, press, tabBeside } from "./browser.js";
import { tempFolder } from "./folders.js";
import { serve } from "./loopback.js";
import { serverProcess, setUpTeam, succeed } from "./server.js";
import { analysed, skillFiles } from "./team-skills.js";

it("leads from the home through the log and the playground, and back to each as it was", async (context) => {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin, addUser } = await setUpTeam(server);
  const rita = await addUser("rita", ["skill_reviewer"]);
  const { id, digest } = await succeed(admin.request("POST", "/skills", { files: skillFiles("tea") }));
  await succeed(admin.request("POST", `/skills/${id}/review/request`, { digest }));
  await analysed(rita, { id });
  await succeed(rita.request("POST", `/skills/${id}/review/reject`, { digest, reason: "Too <b>weak</b>" }));
  const page = await browser.logIn("admin", admin.password, "/?q=tea&tier=personal");
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.url()} ${request.headers().referer}`));
  const filled = (label: string) => page.getByLabel(label, { exact: true }).inputValue();
  const nav = page.getByRole("navigation", { name: "Main" });

  await follow(page, "tea");
  await follow(page, "History");
  await page.reload();
  await follow(page, "← Library");
  expect([await filled("Search"), await filled("Tier")]).toEqual(["tea", "personal"]);

  await follow(page, "Home: 1 for you");
  await page.getByRole("region", { name: "Your rejected skills" }).getByText("Too <b>weak</b>").waitFor();
  await follow(page, "tea");
  await follow(page, "← Home");
  await press(page, "Dismiss");
  await page.getByText("Nothing needs you").waitFor();
  await nav.getByRole("link", { name: "Home", exact: true }).waitFor();

  await follow(page, "Log");
  await page.getByLabel("About").selectOption("Reviews");
  await page.getByLabel("Search").fill("weak");
  await page.getByLabel("To", { exact: true }).fill(new Date().toLocaleDateString("sv"));
  await page.getByText("1 in all", { exact: true }).waitFor();
  await page.getByText("rita rejected tea.").getByRole("link", { name: "tea" }).click();
  await follow(page, "← Log");
  expect([await filled("Search"), await filled("About")]).toEqual(["weak", "review"]);
  await page.getByLabel("From").fill("2999-01-01");
  await page.getByText("No entry matches").waitFor();

  await follow(page, "Playground");
  const request = "Use the tea skill & add 100%41 #honey.\nMy disk is full too.";
  const release = await delayAnswers(page, "**/api/v1/resolve");
  await page.getByLabel("Request").fill(request);
  await page.getByText("Looking…").waitFor();
  release();
  await page.getByRole("region", { name: "Not chosen" }).getByText("Its score is too low.").first().waitFor();
  for (const back of [() => follow(page, "← Playground"), () => page.goBack()]) {
    await page.getByRole("region", { name: "Sure" }).getByRole("link", { name: "tea" }).click();
    await back();
    expect(await filled("Request")).toBe(request);
  }
  await page.reload();
  expect(await filled("Request")).toBe(request);
  expect(sent.filter((address) => address.includes("honey"))).toEqual([]);

  const receiver = await serve({ "/private-path": "" });
  await follow(page, "Settings");
  await answer(page, "Set a webhook", { Address: `${receiver.url}/private-path` });
  expect(await filled("Signing secret")).toMatch(/^whsec_/);
  await press(page, "Send a test");
  await page.getByText("The last test arrived").waitFor();
  expect([receiver.requests.length, (await page.content()).includes("private-path")]).toEqual([1, false]);
  await answer(page, "Remove");

  await follow(page, "Playground");
  await page.getByLabel("Request").fill("honey");
  await page.getByText("not chosen.").waitFor();
  await press(await tabBeside(page, "/account"), "Log out");
  await page.getByRole("heading", { name: "Log in" }).waitFor();
  await page.waitForURL("/playground");
});
