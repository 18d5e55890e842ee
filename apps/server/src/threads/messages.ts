import type { HttpError } from "../http.js";

/** A task's input, with the memory that moves to the thread instead of being copied. */
export interface Parcel<Input> {
  input: Input;
  memory?: readonly ArrayBuffer[];
}

/** What a thread answers to a task. An error keeps none of its own fields on the way, so a refusal goes as data. */
export type Answer<Output> =
  { output: Output } | { refusal: Pick<HttpError, "status" | "code" | "message" | "fields"> & { fix: string } };
