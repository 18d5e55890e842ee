import type { Resolution } from "@skillyard/team/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId } from "react";
import { request } from "../api/request.js";
import { Heading } from "../ui/layout.js";
import { Empty, Loaded } from "../ui/states.js";
import { Matches, summaryOf } from "./matches.js";
import { useRequest } from "./use-request.js";

/** Even in Chinese, this many characters fit an address in every browser. */
const LONGEST = 100_000;

/** Shows which skills an agent would get for a request, and why. */
export function PlaygroundPage() {
  const id = useId();
  const { typed, asked, type, settle } = useRequest();
  const message = asked.trim();
  const query = useQuery({
    queryKey: ["api", "/resolve", message],
    queryFn: ({ signal }) => request<Resolution>("POST", "/resolve", { message, explain: true }, signal),
    enabled: message !== "",
    placeholderData: keepPreviousData,
  });
  const isBusy = typed.trim() !== message || query.isFetching;
  return (
    <>
      <Heading
        title="Playground"
        lead="See which skills your agent would get for a request, and why. Nothing is run."
      />
      <div className="card field">
        <label htmlFor={id}>Request</label>
        <textarea
          id={id}
          className="request"
          rows={3}
          maxLength={LONGEST}
          placeholder="Something is already listening on port 3000"
          value={typed}
          onChange={(event) => type(event.target.value)}
          onBlur={settle}
        />
        <small className={isBusy ? "verdict busy" : "verdict"} role="status">
          {isBusy ? "Looking…" : message && query.data && summaryOf(query.data)}
          {typed.length >= LONGEST && ` The request ends here: this page takes ${LONGEST.toLocaleString()} characters.`}
        </small>
      </div>
      <div className="stack results" aria-busy={isBusy}>
        {message === "" ? (
          <Empty title="Type a request">Word it as you would to an agent. It may have several lines.</Empty>
        ) : (
          <Loaded query={query}>{(resolution) => <Matches resolution={resolution} />}</Loaded>
        )}
      </div>
    </>
  );
}
