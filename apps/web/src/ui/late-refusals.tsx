import { type ReactNode, useCallback, useState } from "react";
import { ReportRefusal } from "../api/queries.js";
import { wordsFor } from "../api/refusals.js";
import { Problem } from "./states.js";

/** Shows the refusal of a change whose form has left the screen, above whatever page is open. */
export function LateRefusals({ children }: { children: ReactNode }) {
  const [errors, setErrors] = useState<Error[]>([]);
  const report = useCallback((error: Error) => {
    if (wordsFor(error)) setErrors((earlier) => [...earlier, error]);
  }, []);
  return (
    <ReportRefusal value={report}>
      <Problem error={errors[0] ?? null}>
        <p>This is about a change that you sent earlier.</p>
        <button type="button" onClick={() => setErrors(errors.slice(1))}>
          Dismiss
        </button>
      </Problem>
      {children}
    </ReportRefusal>
  );
}
