import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import * as z from "zod";

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MB for each login in progress; the three passes make up for not using more. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;
const MIN_LENGTH = 10;

/** A password as someone types it to log in. */
export const Password = z.string().max(1024);

/** A password that may be set. */
export const NewPassword = Password.min(MIN_LENGTH);

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in whether they send "é" as one code point or two.
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

function encode({ N, r, p }: Cost, salt: Buffer, key: Buffer): string {
  return ["scrypt", N, r, p, salt.toString("base64url"), key.toString("base64url")].join("$");
}

const NOBODY = encode(COST, randomBytes(16), randomBytes(KEY_BYTES));

/** Hashes a password. The cost is stored with it, so that it can be raised without locking anyone out. */
export async function hashPassword(password: string, cost: Cost = COST): Promise<string> {
  const salt = randomBytes(16);
  return encode(cost, salt, await derive(password, salt, cost));
}

/** Checks a password. With no hash it does the same work, so that the time taken does not tell which names exist. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, N, r, p, salt = "", key = ""] = (hash ?? NOBODY).split("$");
  const derived = await derive(password, Buffer.from(salt, "base64url"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "base64url"));
}
