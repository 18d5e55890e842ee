import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Opens an address in the desktop's browser, if the user sits at that desktop. Print the address too. */
export function openInBrowser(url: string): void {
  const { SSH_CONNECTION, DISPLAY, WAYLAND_DISPLAY } = process.env;
  const own = OPENERS[process.platform];
  if (SSH_CONNECTION || !(own || DISPLAY || WAYLAND_DISPLAY)) return;
  const [command, ...args] = own ?? ["xdg-open"];
  // The browser outlives this process. If it does not start, the printed address remains.
  spawn(command, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}
