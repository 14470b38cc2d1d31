import { MAX_RECORD } from "../protocol/constants";
import type {
  DailyPar,
  Ending,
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
async function ask(path: string, body?: BodyInit, signal?: AbortSignal): Promise<string> {
  const request = body === undefined ? {} : { method: "POST", body };
  const response = await fetch(underRoot(path), { ...request, signal }).catch(offline);
  const text = await response.text().catch(offline);
  const json = response.headers.get("content-type")?.includes("json");
  if (response.ok && json) return text;
  const problem: Partial<Problem> | null = json ? JSON.parse(text) : null;
  throw new RequestError(
    problem?.error ?? BY_STATUS[response.status] ?? "odd_answer",
    problem?.move,
  );
}

const call = async <T>(path: string, body?: BodyInit, signal?: AbortSignal): Promise<T> =>
  JSON.parse(await ask(path, body, signal));

const table = (code: string) => `/api/tables/${encodeURIComponent(code)}`;

const recordAddress = (code: string, round: number) => `${table(code)}/games/${round}`;
export const qrAddress = (code: string) => underRoot(`${table(code)}/qr.svg`);

export const describeServer = () => call<ServerSummary>("/api/server");
export const describeTable = (code: string) => call<TableSummary>(table(code));
export const makeTable = (options: TableOptions) =>
  call<{ code: string }>("/api/tables", JSON.stringify(options));
export const storedRecord = (code: string, round: number) => ask(recordAddress(code, round));
export const storedReplay = (code: string, round: number) =>
  call<Replay>(`${recordAddress(code, round)}/replay`);
export const storedEnding = (code: string, round: number) =>
  call<Ending>(`${recordAddress(code, round)}/ending`);

/** With no file, the record that `stacko replay` was given. */
export async function fileReplay(file?: Blob): Promise<Replay> {
  if (file && file.size > MAX_RECORD) throw new RequestError("too_large");
  return call<Replay>("/api/replay", file);
}

export const storedReview = (code: string, round: number) =>
  call<Review>(`${recordAddress(code, round)}/review`);
export const fileReview = (file?: Blob) => call<Review>("/api/review", file);
export const listPuzzles = () => call<PuzzleList>("/api/puzzles");
export const openPuzzle = (name: string) => call<PuzzleView>(`/api/puzzles/${name}`);
export const tryPuzzle = (name: string, tried: PuzzleTry) =>
  call<PuzzleAnswer>(`/api/puzzles/${name}`, JSON.stringify(tried), AbortSignal.timeout(20_000));
export const parOf = (day: string) => call<DailyPar>(`/api/daily/${day}`);
export const askReferee = (log: RefereeLog) =>
  call<Ruling>("/api/referee", JSON.stringify(log), AbortSignal.timeout(6_000));
