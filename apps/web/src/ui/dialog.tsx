import { createContext, type ReactNode, use, useEffect, useId, useLayoutEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useChange } from "../api/queries.js";
import { Form } from "./forms.js";

interface DialogProps {
  title: string;
  /** Without this, the user cannot close the dialog. */
  onClose?: (() => void) | undefined;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing, unlike removal, gives the focus back to the button that opened it.
    return () => dialog?.close();
  }, []);
  useEffect(() => {
    if (onClose) return;
    // Left to the browser, the key could also close a dialog beneath this one.
    const ignoreEscape = (event: KeyboardEvent) => event.key === "Escape" && event.preventDefault();
    document.addEventListener("keydown", ignoreEscape);
    return () => document.removeEventListener("keydown", ignoreEscape);
  }, [onClose]);
  return (
    <dialog
      ref={ref}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file chooser's own cancel event bubbles up to here.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
      // A phone's second Back gesture closes a dialog, whatever the page says.
      onClose={() => ref.current?.showModal()}
    >
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

interface AskProps<Result> {
  label: string;
  title: string;
  submit?: string;
  look?: "primary" | "danger";
  run(form: FormData): Promise<Result>;
  onDone?: (result: Result) => void;
  children: ReactNode;
}

const ShowQuestion = createContext<((question: ReactNode) => void) | undefined>(undefined);

/** Holds the open `Ask` apart from the page, where no refresh of the page can change or remove it. */
export function Questions({ children }: { children: ReactNode }) {
  const [question, show] = useState<ReactNode>();
  return (
    <ShowQuestion value={show}>
      {children}
      {question}
    </ShowQuestion>
  );
}

/**
 * A button that opens a form in a dialog, to confirm a change or to ask for its details. The dialog keeps the props
 * that it was opened with, so `run` acts on what the user saw.
 */
export function Ask<Result>(props: AskProps<Result>) {
  const show = use(ShowQuestion);
  if (!show) throw new Error("An Ask needs Questions around it.");
  return (
    <button
      type="button"
      className={props.look}
      onClick={() => show(<Question {...props} onClose={() => show(null)} />)}
    >
      {props.label}
    </button>
  );
}

function Question<Result>(props: AskProps<Result> & { onClose(): void }) {
  const { label, title, submit = label, look, run, onDone, onClose, children } = props;
  const change = useChange(run, (result) => {
    onClose();
    onDone?.(result);
  });

  // Back leaves the question with its page, unless its answer is still to come.
  const [path] = useLocation();
  const shownAt = useRef(path);
  useLayoutEffect(() => {
    if (shownAt.current !== path && !change.isPending) onClose();
    shownAt.current = path;
  });

  return (
    <Dialog title={title} onClose={change.isPending ? undefined : onClose}>
      <Form change={change} submit={submit} danger={look === "danger"} onCancel={onClose}>
        {children}
      </Form>
    </Dialog>
  );
}
