/** How much of a request's body has been sent. */
export interface Progress {
  sent: number;
  total: number;
}

/** One request. */
export interface Exchange {
  method?: string;
  headers?: Headers;
  body?: Blob | FormData | string | null;
  signal?: AbortSignal | null;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Sends a request, and gives its status, which is 0 if there was no answer. `fetch` cannot tell how far an upload has come. */
export function exchange(
  url: string,
  { method = "GET", headers, body = null, signal, onProgress }: Exchange,
): Promise<{ status: number; text: string }> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve({ status: 0, text: "" });
    const xhr = new XMLHttpRequest();
    xhr.open(method, url);
    for (const [name, value] of headers ?? []) xhr.setRequestHeader(name, value);
    if (onProgress) xhr.upload.onprogress = ({ loaded, total }) => onProgress({ sent: loaded, total });
    xhr.onloadend = () => resolve({ status: xhr.status, text: xhr.responseText });
    signal?.addEventListener("abort", () => xhr.abort());
    xhr.send(body);
  });
}
