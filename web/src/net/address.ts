// The pages' addresses, and the table in whatever a chat has made of a code or a link.

import { PAGES } from "../protocol/constants";

export interface Invitation {
  code: string;
  /** A link to a replay names the game. */
  round?: number;
  /** A private link carries a seat. */
  token?: string;
}

export type PageName = keyof typeof PAGES;

/** A page, and the parts that its address has. Without a table, `code` is empty. */
export interface Route extends Invitation {
  page: PageName | "not_found" | "no_such_table";
  share?: string;
  name?: string;
  player?: string;
  /** From a private link, which takes a player to this device. */
  secret?: string;
}

/** The server's alphabet. */
const SIGN = "[ACDEFHJKMNPRTWXY34679]";
const CODE = new RegExp(`^${SIGN}{6}$`, "i");
const LINK = new RegExp(`/t/(${SIGN}{6})(?![a-z\\d])(?:/games/(\\d{1,9}))?`, "i");
// The lookahead lets candidates overlap, as in "the ENX EMK".
const WORD = new RegExp(
  `(?<![\\p{L}\\p{N}])(?=(${SIGN}{3}[\\s\\p{Pd}]?${SIGN}{3})(?![\\p{L}\\p{N}]))`,
  "giu",
);

const PARTS: Record<string, string> = {
  code: `${SIGN}{6}`,
  round: "\\d{1,9}",
  share: "[\\w-]+",
  name: "[\\w-]+",
  player: "[\\da-f]+",
};

export const addressOf = (page: PageName, parts: Partial<Omit<Route, "page">> = {}): string =>
  PAGES[page].replace(/{(\w+)}/g, (_, part: keyof typeof parts) => String(parts[part]));

/** In the fragment, which a browser sends to no server. */
export const seatLink = (table: string, token: string): string => `${table}#seat=${token}`;

export const playerLink = (site: string, secret: string): string =>
  `${site}${PAGES.players}#take=${secret}`;

export const secretIn = (text: string): string | undefined =>
  plain(text).match(/#take=([\da-f]{1,64})/)?.[1];

/** What the owner's link holds. */
export const ticketIn = (address: string): string | undefined =>
  address.match(/#owner=([\w.~-]+)/)?.[1];

const tokenIn = (text: string) => text.match(/#seat=([\w-]{1,32})/)?.[1];

export function readInvitation(copied: string): Invitation | null {
  const text = plain(copied);
  const [, linked, round] = text.match(LINK) ?? [];
  const code = linked ?? [signs(text)].find((whole) => CODE.test(whole)) ?? likeliestWord(text);
  if (!code) return null;
  return {
    code: code.toUpperCase(),
    round: round ? Number(round) : undefined,
    token: tokenIn(text),
  };
}

export function routeOf(address: string): Route {
  const path = plain(address.replace(/[?#].*/, ""))
    .replace(/(\/+|\/index\.html)$/, "")
    .replace(/^(?:\/t)?\/([^/]*)/i, (all, typed) =>
      CODE.test(signs(typed)) ? `/t/${signs(typed)}` : all,
    );
  // The longest first, since a chat may leave anything after an address that has parts.
  for (const page of (Object.keys(PAGES) as PageName[]).sort(
    (a, b) => PAGES[b].length - PAGES[a].length,
  )) {
    const pattern = PAGES[page].replace(/{(\w+)}/g, (_, part) => `(?<${part}>${PARTS[part]})`);
    const end = pattern === PAGES[page] ? "$" : "(?![a-z\\d])";
    const found = (path || "/").match(new RegExp(`^${pattern}${end}`, "i"));
    if (!found) continue;
    const { code = "", round, ...parts } = found.groups ?? {};
    const hidden = { token: tokenIn(plain(address)), secret: secretIn(address) };
    return {
      page,
      ...parts,
      code: code.toUpperCase(),
      round: Number(round) || undefined,
      ...hidden,
    };
  }
  return { page: /^\/t\//i.test(path) ? "no_such_table" : "not_found", code: "" };
}

/** Without percent escapes, invisible characters or full-width letters. */
function plain(text: string): string {
  return text
    .slice(0, 10_000)
    .replace(/(%[\da-f]{2})+/gi, (escaped) => {
      try {
        return decodeURIComponent(escaped);
      } catch {
        return escaped;
      }
    })
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "");
}

const signs = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** "Father" and "hjemme" could be codes too. Capitals and digits count, then coming last. */
function likeliestWord(text: string): string | undefined {
  const weight = (word: string) =>
    4 * Number(word === word.toUpperCase()) + 2 * Number(/\d/.test(word)) + Number(CODE.test(word));
  // A host name or an address's numbers are no code.
  const words = [...text.replace(/\/\/[^\s/]+/g, " ").matchAll(WORD)]
    .map(([, word = ""]) => word)
    .filter((word) => weight(word) > 0)
    .sort((one, other) => weight(one) - weight(other));
  return words.map(signs).at(-1);
}
