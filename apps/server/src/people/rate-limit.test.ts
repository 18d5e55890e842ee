import { expect, onTestFinished, test, vi } from "vitest";
import { send, teamServer } from "../../../../test/server.js";
import { networkOf } from "./origin.js";
import { createRateLimit } from "./rate-limit.js";

test("a limit lifts after its minute, and remembers only so many keys", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = createRateLimit("tries", 1, 2);
  limit.take("a");
  vi.advanceTimersByTime(45_000);
  expect(() => limit.take("a")).toThrow(expect.objectContaining({ status: 429, seconds: 15 }));
  vi.advanceTimersByTime(15_000);
  for (const key of ["a", "b", "c"]) limit.take(key);
  expect(() => limit.check("a")).not.toThrow();
  expect(() => limit.check("b")).toThrow("Too many tries");
});

test("a minute starts at a key's first event, and later ones do not prolong it", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = createRateLimit("tries", 2);
  for (let minute = 0; minute < 2; minute++) {
    limit.take("a");
    vi.advanceTimersByTime(50_000);
    limit.take("a");
    expect(() => limit.take("a")).toThrow(expect.objectContaining({ seconds: 10 }));
    vi.advanceTimersByTime(10_000);
  }
});

test("the addresses of one IPv6 network count as one", () => {
  expect(networkOf("2001:db8::1")).toBe(networkOf("2001:0DB8:0:0:a:b:c:d"));
  expect(networkOf("2001:db8::1")).not.toBe(networkOf("2001:db8:0:1::1"));
  expect(networkOf("::ffff:192.0.2.1")).not.toBe(networkOf("::ffff:192.0.2.2"));
});

const login = (url, name, from) =>
  send(url, "POST", "/auth/login", { name, password: "not the password" }, { "x-forwarded-for": from });

test("logins are limited by name and by the address that the proxy saw", async () => {
  const { url } = await teamServer({ loginRateLimit: 2, trustProxy: true });
  for (const from of ["192.0.2.1", "192.0.2.2"]) expect((await login(url, "ana", from)).status).toBe(401);
  const refused = await login(url, "ANA", "192.0.2.3");
  expect(refused).toMatchObject({ status: 429, body: { error: { code: "rate-limited" } } });
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);

  expect((await login(url, "bo", "192.0.2.1")).status).toBe(401);
  expect((await login(url, "cy", "192.0.2.9, 192.0.2.1")).status).toBe(429);
});

test("without a trusted proxy, X-Forwarded-For changes nothing", async () => {
  const { url } = await teamServer({ loginRateLimit: 2 });
  const statuses = [];
  for (const [at, name] of ["ana", "bo", "cy"].entries())
    statuses.push((await login(url, name, `192.0.2.${at}`)).status);
  expect(statuses).toEqual([401, 401, 429]);
});

test("bad tokens are limited, and do not lock out a good one at that address", async () => {
  const { url, admin } = await teamServer({ loginRateLimit: 4 });
  await admin.request("GET", "/auth/me");
  const statuses = [];
  for (let i = 0; i < 5; i++)
    statuses.push((await send(url, "GET", "/auth/me", undefined, { authorization: `Bearer syt_${i}` })).status);
  expect(statuses).toEqual([401, 401, 401, 401, 429]);
  expect((await admin.request("PATCH", "/settings", { runScripts: true })).status).toBe(200);
  expect((await admin.request("GET", "/auth/me")).status).toBe(200);
});

test("the API is limited for each user", async () => {
  const { admin, addUser } = await teamServer({ rateLimit: 2 });
  const ana = await addUser("ana");
  for (const path of ["/auth/me", "/settings"]) expect((await admin.request("GET", path)).status).toBe(200);
  const refused = await admin.request("GET", "/auth/me");
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
  expect((await ana.request("GET", "/auth/me")).status).toBe(200);
});
