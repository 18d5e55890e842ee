import { type ComponentProps, type ReactNode, useId } from "react";
import { Problem } from "./states.js";

type InputProps = ComponentProps<"input"> & { label: string; hint?: string };

/** A text input with its label. */
export function Field({ label, hint, ...input }: InputProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** A checkbox with its label. */
export function Check({ label, hint, ...input }: InputProps) {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** The text of a form's field. */
export function textOf(form: FormData, name: string): string {
  return String(form.get(name) ?? "");
}

interface FormProps {
  change: { mutate(form: FormData): void; isPending: boolean; error: Error | null };
  submit: string;
  danger?: boolean;
  onCancel?: () => void;
  children: ReactNode;
}

/** A form that hands its fields to a change, and keeps them when that fails. */
export function Form({ change, submit, danger, onCancel, children }: FormProps) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!change.isPending) change.mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      <Problem error={change.error} />
      <div className="actions">
        {onCancel && (
          <button type="button" disabled={change.isPending} onClick={onCancel}>
            Cancel
          </button>
        )}
        <button type="submit" className={danger ? "danger" : "primary"} aria-disabled={change.isPending}>
          {submit}
        </button>
      </div>
    </form>
  );
}
