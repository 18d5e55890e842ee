import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { expect, onTestFinished, type TestContext } from "vitest";
import { needs } from "./needs.js";

const CHROMIUM = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Chromium, until the test ends. The test fails if a page throws, breaks its policy or asks an origin but these for anything. */
export async function browserAt(context: TestContext, url: string, ...others: string[]) {
  needs(context, "chromium on PATH", CHROMIUM !== undefined);
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  const incidents: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(incidents).toEqual([]);
  });

  /** A window with cookies of its own. */
  async function open(address: string): Promise<Page> {
    const profile = await browser.newContext({ baseURL: url });
    profile.setDefaultTimeout(20_000);
    profile.on("weberror", (thrown) => incidents.push(`Threw: ${thrown.error().message}`));
    await profile.route(
      ({ origin }) => origin !== url && !others.includes(origin),
      (route) => {
        incidents.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    await profile.exposeFunction("reportViolation", (directive: string) => incidents.push(`Broke ${directive}`));
    await profile.addInitScript(
      'addEventListener("securitypolicyviolation", (e) => reportViolation(e.violatedDirective))',
    );
    const page = await profile.newPage();
    await page.goto(address);
    return page;
  }

  async function logIn(name: string, password: string, address = "/"): Promise<Page> {
    const page = await open(address);
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Password").fill(password);
    await page.keyboard.press("Enter");
    await page.getByRole("navigation", { name: "Main" }).waitFor();
    return page;
  }
  return { open, logIn };
}

/** Another tab, with the same cookies as this one. */
export async function tabBeside(page: Page, address: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await tab.getByRole("navigation", { name: "Main" }).waitFor();
  return tab;
}

/** Holds back the answers to a page's changes, and gives the function that lets them through. */
export async function delayAnswers(page: Page, address: string): Promise<() => void> {
  const gate = new EventTarget();
  const opened = once(gate, "open");
  await page.route(address, async (route) => {
    if (route.request().method() === "GET") return route.continue();
    const response = await route.fetch();
    await opened;
    await route.fulfill({ response });
  });
  return () => gate.dispatchEvent(new Event("open"));
}

/** Presses the button of exactly this name. */
export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Follows the link of exactly this name. */
export function follow(page: Page, name: string): Promise<void> {
  return page.getByRole("link", { name, exact: true }).click();
}

/** Opens a button's dialog, fills in fields by their labels (`true` ticks one), submits it and waits for it to close. */
export async function answer(page: Page, button: string, fields: Record<string, string | true> = {}): Promise<void> {
  await press(page, button);
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) {
    if (value === true) await dialog.getByRole("checkbox", { name: label }).check();
    else await dialog.getByLabel(label, { exact: true }).fill(value);
  }
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}
