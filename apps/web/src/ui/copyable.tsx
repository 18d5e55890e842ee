import { useId, useState } from "react";

/** Text to be pasted elsewhere, with a button that copies it. */
export function Copyable({ label, hint, text }: { label: string; hint?: string; text: string }) {
  const id = useId();
  const [copied, setCopied] = useState<string>();
  return (
    <div className="field copyable">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="mono"
        value={text}
        rows={text.split("\n").length}
        onFocus={(event) => event.target.select()}
        readOnly
      />
      {/* Over plain http a page has no clipboard. */}
      {window.isSecureContext && (
        <button
          type="button"
          onClick={() =>
            navigator.clipboard.writeText(text).then(
              () => setCopied(text),
              () => document.getElementById(id)?.focus(),
            )
          }
        >
          {copied === text ? "Copied" : "Copy"}
        </button>
      )}
      {hint && <small>{hint}</small>}
    </div>
  );
}
