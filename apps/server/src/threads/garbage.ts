import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const MOST_GROWTH_BYTES = 48 * 1024 * 1024;

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");

function bytesInUse(): number {
  const { used_heap_size: heap, external_memory: external } = getHeapStatistics();
  return heap + external;
}

let afterLast = bytesInUse();

/** Frees what a large task has left. V8 collects only as it allocates, so an idle thread would hold on to it. */
export function collectIfGrown(): void {
  if (bytesInUse() - afterLast < MOST_GROWTH_BYTES) return;
  collect();
  // The first collection frees buffers in the background, and the second waits for that.
  collect();
  afterLast = bytesInUse();
}
