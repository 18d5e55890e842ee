import { fieldRefusal } from "../api/refusals.js";
import { Field, textOf } from "../ui/forms.js";

/** Asks for a new password twice. */
export function NewPassword({ label }: { label: string }) {
  return (
    <>
      <Field
        label={label}
        name="password"
        type="password"
        autoComplete="new-password"
        hint="At least 10 characters."
        required
      />
      <Field label="Repeat it" name="repeated" type="password" autoComplete="new-password" required />
    </>
  );
}

/** The password of a `NewPassword`, provided that it was typed the same both times. */
export function newPasswordOf(form: FormData): string {
  const password = textOf(form, "password");
  if (password !== textOf(form, "repeated"))
    throw fieldRefusal("repeated", "The two passwords differ.", "Type them again.");
  return password;
}
