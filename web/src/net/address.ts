// Finds the table in an address, or in whatever a chat has made of a code or a link.

export interface Invitation {
  code: string;
  /** A link to a replay names the game. */
  round?: number;
  /** A private link carries a seat. */
  token?: string;
}

export type Route =
  | { screen: "start" | "file" | "daily" | "ladder" | "puzzles" | "referee" | "owner" }
  | { screen: "share"; share: string; review: boolean }
  | { screen: "family"; packed: string }
  | { screen: "puzzle"; name: string }
  | { screen: "nowhere"; why: "not_found" | "no_such_table" }
  | { screen: "tv"; code: string }
  | ({ screen: "table"; review?: boolean } & Invitation);

/** The server's alphabet. */
const SIGN = "[ACDEFHJKMNPRTWXY34679]";
const CODE = new RegExp(`^${SIGN}{6}$`, "i");
const LINK = new RegExp(`/t/(${SIGN}{6})(?![a-z\\d])(?:/games/(\\d{1,9}))?`, "i");
// The lookahead lets candidates overlap, as in "the ENX EMK".
const WORD = new RegExp(
  `(?<![\\p{L}\\p{N}])(?=(${SIGN}{3}[\\s\\p{Pd}]?${SIGN}{3})(?![\\p{L}\\p{N}]))`,
  "giu",
);

export const tableAddress = (code: string, round?: number): string =>
  round === undefined ? `/t/${code}` : `/t/${code}/games/${round}`;

export const screenAddress = (code: string): string => `/t/${code}/screen`;

/** In the fragment, which a browser sends to no server. */
export const seatLink = (table: string, token: string): string => `${table}#seat=${token}`;

/** What the owner's link holds. */
export const ticketIn = (address: string): string | undefined =>
  address.match(/#owner=([\w.~-]+)/)?.[1];

export function readInvitation(copied: string): Invitation | null {
  const text = plain(copied);
  const [, linked, round] = text.match(LINK) ?? [];
  const code = linked ?? [signs(text)].find((whole) => CODE.test(whole)) ?? likeliestWord(text);
  if (!code) return null;
  return {
    code: code.toUpperCase(),
    round: round ? Number(round) : undefined,
    token: text.match(/#seat=([\w-]{1,32})/)?.[1],
  };
}

export function routeOf(address: string): Route {
  const path = plain(address.replace(/[?#].*/, "")).replace(/\/+$/, "");
  if (path === "" || path === "/index.html") return { screen: "start" };
  if (path === "/replay") return { screen: "file" };
  const page = (["daily", "ladder", "puzzles", "referee", "owner"] as const).find(
    (each) => path === `/${each}`,
  );
  if (page) return { screen: page };
  if (path === "/family")
    return { screen: "family", packed: address.match(/#([\w-]*)/)?.[1] ?? "" };
  const [, share, review] = path.match(/^\/r\/([\w-]+)(\/review)?/) ?? [];
  if (share) return { screen: "share", share, review: Boolean(review) };
  const name = path.match(/^\/puzzles\/([\d-]+)$/)?.[1];
  if (name) return { screen: "puzzle", name };
  const [, table, typed = "", rest] = path.match(/^(\/t)?\/([^/]*)(.*)/i) ?? [];
  const tidy = CODE.test(signs(typed)) ? signs(typed) : typed;
  const fragment = address.match(/#.*/)?.[0] ?? "";
  const found = readInvitation(`/t/${tidy}${rest}${fragment}`);
  if (found && LINK.test(`/t/${tidy}`)) {
    const tv = rest?.toLowerCase() === "/screen";
    if (found.round && rest?.endsWith("/review"))
      return { screen: "table", ...found, review: true };
    return tv ? { screen: "tv", code: found.code } : { screen: "table", ...found };
  }
  return { screen: "nowhere", why: table ? "no_such_table" : "not_found" };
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
