/** What stands in an address for a value that was taken out. */
const MASK = "***";

/** Query parameters that only choose a file or its version. Servers name their secrets freely, so any other may be one. */
const PUBLIC_PARAMETERS = new Set(
  `api-version arch archive at branch channel commit dl download file filename format id inline job lang name os path
  platform raw ref ref_type release rev sha skill slug tag type v version versionid`.split(/\s+/),
);

// A password that was not percent-encoded may hold `?`, `#` or `@`. What follows a mere port is no password.
const ADDRESS = /^([a-z][\w+.:-]*:\/\/)(?:((?:[^/?#:[]*:(?!\d*[?#])[^/]*|[^/?#]*))@)?([^?#]*)(?:\?([^#]*))?(#.*)?$/is;
const ADDRESS_IN_TEXT = /\b[a-z][\w+.-]{0,31}:\/\/[^\s"<>`]*[^\s"<>`'.,;:)]/gi;
// An address that was taken for a path has lost a slash.
const ADDRESS_AS_PATH = /\bhttps?:\/(?!\/)/gi;
// Here a user name alone may be a token. Over SSH, or to a database, it is part of the address.
const TOKEN_AS_USER = /(?:^|[+:])(?:https?|ftps?|git):\/\/$/i;

/** An address, and what must be kept from files and output. */
export interface SplitAddress {
  /** Without its login, and with `***` for each query value that may be a secret. Fit to show and to store. */
  shown: string;
  /** Without its login and those parameters: what stays the same when credentials change. */
  bare: string;
  /** The login's parts and the query's values that were taken out, as they were written. */
  secrets: string[];
  /** Whether a query value is `***` already, so that the address cannot be used as it is. */
  isMasked: boolean;
}

/** Takes the credentials out of a URL. Any other text, such as a path or a name, has none. */
export function splitAddress(address: string): SplitAddress {
  const [, scheme, login, place = "", query, fragment = ""] = ADDRESS.exec(address) ?? [];
  if (!scheme || /file:\/\/$/i.test(scheme)) return { shown: address, bare: address, secrets: [], isMasked: false };

  const [user = "", password = ""] = login?.split(/:(.*)/s) ?? [];
  const keepsUser = login !== undefined && !TOKEN_AS_USER.test(scheme);
  const parameters = query?.split("&").map(readParameter) ?? [];
  const open = parameters.filter(({ secret }) => secret === undefined);
  const join = (list: Parameter[]): string =>
    [
      scheme + (keepsUser ? `${user}@` : "") + place,
      list.length > 0 ? `?${list.map(({ shown }) => shown).join("&")}` : "",
      fragment.includes("=") ? "" : fragment,
    ].join("");
  const values = [keepsUser ? "" : user, password, ...parameters.map(({ secret = "" }) => secret)];
  return {
    shown: join(parameters),
    bare: join(open),
    secrets: values.filter((value) => value !== "" && value !== MASK),
    isMasked: parameters.some(({ secret }) => secret === MASK),
  };
}

/** Text in which no address holds a credential. */
export function maskAddresses(text: string): string {
  return text.replace(ADDRESS_AS_PATH, "$&/").replace(ADDRESS_IN_TEXT, (address) => splitAddress(address).shown);
}

/** Whether a host, as a URL or a listener names it, is this machine alone. */
export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|::1|\[::1\])$/i.test(host);
}

interface Parameter {
  shown: string;
  secret?: string;
}

function readParameter(text: string): Parameter {
  const [name = "", value = ""] = text.split(/=(.*)/s);
  // A value that holds an address or further parameters is no mere choice.
  const isPlain = value !== MASK && !/[=;:?]|%(?:3[abdf]|25)/i.test(value);
  if (text === "" || (PUBLIC_PARAMETERS.has(name.toLowerCase()) && isPlain)) return { shown: text };
  // A token may stand alone, and end in the padding of base64.
  return /^=*$/.test(value) ? { shown: MASK, secret: text } : { shown: `${name}=${MASK}`, secret: value };
}
