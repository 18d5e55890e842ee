/** Why a signature is invalid, as a clause. It is thrown inside this package, and leaves it as a value. */
export class Fault extends Error {}

/** Gives what `read` returns. Whatever it throws on bytes from outside becomes a fault that quotes none of them. */
export function orFault<T>(reason: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Fault(reason, { cause });
  }
}
