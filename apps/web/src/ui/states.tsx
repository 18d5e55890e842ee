import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, type Ref, useLayoutEffect, useRef, useState } from "react";
import { wordsFor } from "../api/refusals.js";
import { hasStatus } from "../api/request.js";
import { BesideField, remarksOf } from "./beside-field.js";

/** A remark that stands out from the page. */
export function Notice({ tone = "info", children }: { tone?: "info" | "good" | "warn"; children: ReactNode }) {
  return (
    <div className={`notice ${tone}`} role="status">
      {children}
    </div>
  );
}

function Alert({ error, ref, children }: { error: Error; ref?: Ref<HTMLDivElement>; children?: ReactNode }) {
  const words = wordsFor(error);
  if (!words) return null;
  return (
    <div className="notice bad" role="alert" ref={ref}>
      <strong>{words.message}</strong>
      {words.fix && <p>{words.fix}</p>}
      {children}
    </div>
  );
}

/**
 * The refusal of a change, brought into view, or nothing when there is none. Inside a form, what it says of a field
 * is shown beside the control of that `name`.
 */
export function Problem({ error, children }: { error: Error | null; children?: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [placed, setPlaced] = useState<ReturnType<typeof remarksOf>>();
  useLayoutEffect(() => {
    setPlaced(error ? remarksOf(error, box.current?.closest("form") ?? null) : undefined);
  }, [error]);
  useLayoutEffect(() => {
    if (placed?.remarks.length === 0) box.current?.scrollIntoView({ block: "nearest" });
  }, [placed]);
  if (!error) return null;
  return (
    <>
      {placed?.isWhole ? (
        <div ref={box} hidden />
      ) : (
        <Alert error={error} ref={box}>
          {children}
        </Alert>
      )}
      {placed?.remarks.map((remark, index) => (
        <BesideField key={remark.control.getAttribute("name")} {...remark} isFirst={index === 0} />
      ))}
    </>
  );
}

/** Stands in for what has not arrived. */
export function Loading({ children = "Loading…" }: { children?: ReactNode }) {
  return (
    <p className="loading" role="status">
      {children}
    </p>
  );
}

/** Says that there is nothing here, and what to do about it. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

/** Shows a query's data once it is there. A failed refresh leaves the data in place. */
export function Loaded<Data>({ query, children }: { query: UseQueryResult<Data>; children(data: Data): ReactNode }) {
  const isFinal = [400, 403, 404].some((status) => hasStatus(query.error, status));
  return (
    <>
      {query.error && (
        <Alert error={query.error}>
          {!isFinal && (
            <button type="button" disabled={query.isFetching} onClick={() => query.refetch()}>
              Try again
            </button>
          )}
        </Alert>
      )}
      {query.isPending && <Loading />}
      {query.data !== undefined && children(query.data)}
    </>
  );
}
