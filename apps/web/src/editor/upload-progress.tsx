import { formatBytes } from "@skillyard/core";
import type { Progress } from "../api/transport.js";

/** How far a skill that is being sent has come. The server checks it once it has all of it, which can take longer. */
export function UploadProgress({ progress }: { progress: Progress | undefined }) {
  const isSent = progress !== undefined && progress.sent >= progress.total;
  const amount = progress && `${formatBytes(progress.sent)} of ${formatBytes(progress.total)}`;
  return (
    <div className="upload-progress">
      <progress aria-label="Upload" max={progress?.total} value={isSent ? undefined : progress?.sent} />
      <small>
        <span role="status">{isSent ? "Sent. The server is checking the files…" : "Sending…"}</span> {!isSent && amount}
      </small>
    </div>
  );
}
