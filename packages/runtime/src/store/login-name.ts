import { userInfo } from "node:os";

/** The name of the user who runs this process. */
export function loginName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in the password file.
    return process.env.USER;
  }
}
