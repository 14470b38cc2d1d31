// The page may live under a path, such as /stacko. Other modules write addresses without it.

const root = (): string =>
  globalThis.document
    ?.querySelector?.("meta[name=stacko-root]")
    ?.getAttribute("content")
    ?.slice(0, -1) ?? "";

export const underRoot = (address: string): string => root() + address;

export const withoutRoot = (path: string): string =>
  `${path}/`.startsWith(`${root()}/`) ? path.slice(root().length) || "/" : path;

/** For this browser's own use. Others may need the server's `link`. */
export const ownLink = (address: string): string => location.origin + underRoot(address);
