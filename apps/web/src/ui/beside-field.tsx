import { useId, useLayoutEffect } from "react";
import { createPortal } from "react-dom";
import { ApiError } from "../api/request.js";

/** What a refusal says of one control of a form. */
export interface Remark {
  control: HTMLElement;
  message: string;
}

/**
 * Finds each field that a refusal names among a form's controls, by their `name`: `permissions.read.0` is also `read`.
 * `isWhole` says that nothing else is left to tell.
 */
export function remarksOf(error: Error, form: HTMLFormElement | null): { remarks: Remark[]; isWhole: boolean } {
  const controls = [...(form?.querySelectorAll<HTMLElement>("[name]:not([type=hidden])") ?? [])];
  const found = ((error instanceof ApiError && error.fields) || []).map(({ name, message }) => {
    const names = [name, name.split(".").findLast((part) => !/^\d+$/.test(part))];
    const control = controls.find((each) => names.includes(each.getAttribute("name") ?? ""));
    return control && { control, message };
  });
  const remarks = found.filter((remark) => remark !== undefined);
  const isWhole = found.length > 0 && remarks.length === found.length;
  // Each control gets its first remark alone.
  return {
    remarks: remarks.filter((each) => each === remarks.find(({ control }) => control === each.control)),
    isWhole,
  };
}

/** Shows a remark below its control, which it marks as invalid. The first of a form takes the focus. */
export function BesideField({ control, message, isFirst }: Remark & { isFirst: boolean }) {
  const id = useId();
  const place = control.closest(".field, fieldset") ?? control.parentElement ?? control;
  useLayoutEffect(() => {
    control.setAttribute("aria-invalid", "true");
    control.setAttribute("aria-errormessage", id);
    control.closest("details")?.setAttribute("open", "");
    if (isFirst) {
      control.focus({ preventScroll: true });
      place.scrollIntoView({ block: "nearest" });
    }
    return () => {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-errormessage");
    };
  }, [control, place, id, isFirst]);
  return createPortal(
    <p id={id} className="field-problem" role="alert">
      {message}
    </p>,
    place,
  );
}
