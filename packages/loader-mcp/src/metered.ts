import { LIMITS } from "@skillyard/core";

/** The same response, whose body fails with the error of `onOverflow` once it passes the limit on output. */
export function metered(response: Response, onOverflow: () => Error): Response {
  if (!response.body) return response;
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size <= LIMITS.outputBytes) stream.enqueue(chunk);
      else stream.error(onOverflow());
    },
  });
  return new Response(response.body.pipeThrough(meter), response);
}
