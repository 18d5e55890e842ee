export { redactUrl } from "./address.js";
export { type Download, type DownloadOptions, download, type Fetched, fetchBytes } from "./download.js";
export { HttpError } from "./http-error.js";
export type { RequestOptions } from "./request.js";
export { isArchive, type UnpackOptions, unpack } from "./unpack.js";
