// The page may live under a path, such as /stacko. Other modules write addresses without it.
// On the site the root is "#", since a plain file server knows none of the screens' paths.

const root = (): string =>
  globalThis.document
    ?.querySelector?.("meta[name=stacko-root]")
    ?.getAttribute("content")
    ?.slice(0, -1) ?? "";

export const underRoot = (address: string): string => root() + address;

export const withoutRoot = (path: string): string =>
  `${path}/`.startsWith(`${root()}/`) ? path.slice(root().length) || "/" : path;

/** What the address bar shows, with its fragment. */
export const currentAddress = (): string =>
  root() === "#"
    ? withoutRoot(location.hash || "/").replace("%23", "#")
    : withoutRoot(location.pathname) + location.hash;

/** A server's may be of use to this browser alone. Others may need the server's `link`. */
export const ownLink = (address: string): string =>
  location.origin + (root() === "#" ? location.pathname : "") + underRoot(address);
