import { MAX_RECORD } from "../protocol/constants";
import type {
  DailyPar,
  Ending,
  OwnerProof,
  Phones,
  PhonesChange,
  Problem,
  PuzzleAnswer,
  PuzzleList,
  PuzzleTry,
  PuzzleView,
  RefereeLog,
  Replay,
  Review,
  Ruling,
  ServerSummary,
  TableList,
  TableOptions,
  TableSummary,
} from "../protocol/types";
import { underRoot } from "./root";

export class RequestError extends Error {
  constructor(
    readonly code: string,
    readonly move: number | null = null,
  ) {
    super(code);
  }
}

export const asRequestError = (error: unknown): RequestError =>
  error instanceof RequestError ? error : new RequestError("unknown");

/** What a proxy means by its own error pages, which are not JSON. */
const BY_STATUS: Record<number, string> = {
  404: "not_found",
  413: "too_large",
  429: "too_fast",
  502: "server_down",
  503: "server_down",
  504: "server_down",
};

function offline(): never {
  throw new RequestError("offline");
}

/** The text of the server's JSON. Only silence is called a lost connection. */
async function ask(path: string, request?: RequestInit): Promise<string> {
  const response = await fetch(underRoot(path), request).catch(offline);
  const text = await response.text().catch(offline);
  const json = response.headers.get("content-type")?.includes("json");
  if (response.status === 204 || (response.ok && json)) return text;
  const problem: Partial<Problem> | null = json ? JSON.parse(text) : null;
  throw new RequestError(
    problem?.error ?? BY_STATUS[response.status] ?? "odd_answer",
    problem?.move,
  );
}

const call = async <T>(path: string, body?: BodyInit, signal?: AbortSignal): Promise<T> =>
  JSON.parse(await ask(path, { method: body === undefined ? "GET" : "POST", body, signal }));

const table = (code: string) => `/api/tables/${encodeURIComponent(code)}`;

/** A game by its table, or by the id in its read-only link. */
export type StoredGame = { code: string; round: number } | { share: string };

const recordAddress = (game: StoredGame) =>
  "share" in game ? `/api/shares/${game.share}` : `${table(game.code)}/games/${game.round}`;

/** The link is in it only so that a new link loads a new picture. */
export const qrAddress = (code: string, link: string) =>
  underRoot(`${table(code)}/qr.svg?${new URLSearchParams({ link })}`);

export const describeServer = () =>
  call<ServerSummary>("/api/server", undefined, AbortSignal.timeout(20_000));
export const describeTable = (code: string) => call<TableSummary>(table(code));
export const makeTable = (options: TableOptions) =>
  call<{ code: string }>("/api/tables", JSON.stringify(options));
export const deleteTable = (code: string) => ask(table(code), { method: "DELETE" });
export const storedRecord = (game: StoredGame) => ask(recordAddress(game));
export const storedReplay = (game: StoredGame) => call<Replay>(`${recordAddress(game)}/replay`);
export const storedEnding = (code: string, round: number) =>
  call<Ending>(`${recordAddress({ code, round })}/ending`);

export async function sharePath(game: StoredGame): Promise<string | null> {
  if ("share" in game) return underRoot(`/r/${game.share}`);
  const { games } = await describeTable(game.code);
  return games.find(({ round }) => round === game.round)?.share ?? null;
}

/** With no file, the record that `stacko replay` was given. */
export async function fileReplay(file?: Blob): Promise<Replay> {
  if (file && file.size > MAX_RECORD) throw new RequestError("too_large");
  return call<Replay>("/api/replay", file);
}

export const storedReview = (game: StoredGame) => call<Review>(`${recordAddress(game)}/review`);
export const fileReview = (file?: Blob) => call<Review>("/api/review", file);
export const listPuzzles = () => call<PuzzleList>("/api/puzzles");
export const openPuzzle = (name: string) => call<PuzzleView>(`/api/puzzles/${name}`);
export const tryPuzzle = (name: string, tried: PuzzleTry) =>
  call<PuzzleAnswer>(`/api/puzzles/${name}`, JSON.stringify(tried), AbortSignal.timeout(20_000));
export const parOf = (day: string) => call<DailyPar>(`/api/daily/${day}`);
export const askReferee = (log: RefereeLog) =>
  call<Ruling>("/api/referee", JSON.stringify(log), AbortSignal.timeout(6_000));

export const proveOwner = (proof: OwnerProof) =>
  call<ServerSummary>("/api/owner", JSON.stringify(proof));
export const changePhones = (change: PhonesChange) =>
  call<Phones>("/api/phones", JSON.stringify(change));
export const listTables = (skip: number) => call<TableList>(`/api/owner/tables?skip=${skip}`);
export const backupAddress = () => underRoot("/api/backup");
export const restoreBackup = (file: File, replace: boolean) =>
  ask(`/api/backup${replace ? "?replace=true" : ""}`, { method: "POST", body: file });
