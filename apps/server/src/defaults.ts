/** What a server does unless told otherwise. */
export const DEFAULTS = {
  port: 7420,
  host: "127.0.0.1",
  trustProxy: false,
  passwordLogin: true,
  rateLimit: 1200,
  loginRateLimit: 10,
  maxRuns: 4,
  graceMs: 10_000,
};
