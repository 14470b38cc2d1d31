// The page's requests, by name and with their types.

import { MAX_RECORD } from "../protocol/constants";
import type * as Wire from "../protocol/types";
import { type Host, RequestError, type SocketListener } from "./host";

export type Api = ReturnType<typeof createApi>;

/** A game by its table, or by the id in its read-only link. */
export type StoredGame = { code: string; round: number } | { share: string };

const table = (code: string) => `/api/tables/${encodeURIComponent(code)}`;
const player = (id: string) => `/api/players/${id}`;
const record = (game: StoredGame) =>
  "share" in game ? `/api/shares/${game.share}` : `${table(game.code)}/games/${game.round}`;

export function createApi(host: Host) {
  /** A POST if there is something to send. */
  async function call<T>(path: string, sent?: object, patience?: number): Promise<T> {
    if (sent instanceof Blob && sent.size > MAX_RECORD) throw new RequestError("too_large");
    const body = sent instanceof Blob ? sent : JSON.stringify(sent);
    const answer = await host.ask({ method: sent ? "POST" : "GET", path, body, patience });
    return JSON.parse(await answer.text());
  }
  let trials: Wire.TrialList | undefined;
  return {
    reachable: host.reachable,
    connect: (code: string, listener: SocketListener) => host.connect(code, listener),
    describeServer: () => call<Wire.ServerSummary>("/api/server", undefined, 20_000),
    describeTable: (code: string) => call<Wire.TableSummary>(table(code)),
    makeTable: (options: Wire.TableOptions) => call<{ code: string }>("/api/tables", options),
    deleteTable: (code: string) => host.ask({ method: "DELETE", path: table(code) }),
    storedRecord: (game: StoredGame) => host.ask({ method: "GET", path: record(game) }),
    storedReplay: (game: StoredGame) => call<Wire.Replay>(`${record(game)}/replay`),
    storedReview: (game: StoredGame) => call<Wire.Review>(`${record(game)}/review`),
    storedEnding: (game: StoredGame) => call<Wire.Ending>(`${record(game)}/ending`),
    // With no file, these two give the record that the server was started with.
    fileReplay: (file?: Blob) => call<Wire.Replay>("/api/replay", file),
    fileReview: (file?: Blob) => call<Wire.Review>("/api/review", file),
    listPuzzles: () => call<Wire.PuzzleList>("/api/puzzles"),
    openPuzzle: (name: string) => call<Wire.PuzzleView>(`/api/puzzles/${name}`),
    tryPuzzle: (name: string, tried: Wire.PuzzleTry) =>
      call<Wire.PuzzleAnswer>(`/api/puzzles/${name}`, tried, 20_000),
    takePuzzleHint: (name: string, asker: Wire.PuzzleHint) =>
      call(`/api/puzzles/${name}/hint`, asker, 20_000),
    listTrials: async () => (trials ??= await call<Wire.TrialList>("/api/trials")),
    listPlayers: () => call<Wire.PlayerList>("/api/players", undefined, 10_000),
    /** With `first`, a device that has a player by now gets that one. */
    makePlayer: (wanted: Wire.PlayerChange, first: boolean) =>
      call<Wire.PlayerCard>(`/api/players?first=${first}`, wanted),
    progressOf: (id: string, today: string) =>
      call<Wire.Progress>(`${player(id)}?today=${today}`, undefined, 10_000),
    changePlayer: (id: string, today: string, change: Wire.PlayerChange) =>
      call<Wire.Progress>(`${player(id)}?today=${today}`, change, 10_000),
    deletePlayer: (id: string) => host.ask({ method: "DELETE", path: player(id) }),
    tablesOf: (id: string, skip: number) =>
      call<Wire.PlayerTables>(`${player(id)}/tables?skip=${skip}`),
    linkPlayer: (id: string) => call<Wire.PlayerLink>(`${player(id)}/link`, {}),
    withdrawLink: (id: string) => host.ask({ method: "DELETE", path: `${player(id)}/link` }),
    claimPlayer: (claim: Wire.PlayerClaim) => call<Wire.PlayerCard>("/api/claim", claim),
    leaveDevices: (id: string, which: "this" | "others") =>
      host.ask({ method: "DELETE", path: `${player(id)}/devices/${which}` }),
    progressFile: (id: string) => host.ask({ method: "GET", path: `${player(id)}/file` }),
    loadProgress: (id: string, file: Blob) => call(`${player(id)}/file`, file),
    handOverKeys: (id: string, keys: Wire.BrowserKeys) =>
      call<Wire.KeysTaken>(`${player(id)}/browser`, keys, 20_000),
    giveTwinPass: () => call<Wire.PlayerClaim>("/api/twin/give", {}, 10_000),
    takeTwinPass: (pass: Wire.PlayerClaim) => call("/api/twin/take", pass, 10_000),
    askReferee: (log: Wire.RefereeLog) => call<Wire.Ruling>("/api/referee", log, 6_000),
    proveOwner: (proof: Wire.OwnerProof) => call("/api/owner", proof),
    changePhones: (change: Wire.PhonesChange) => call<Wire.Phones>("/api/phones", change),
    quit: () => call<object>("/api/quit", {}),
    listTables: (skip: number) => call<Wire.TableList>(`/api/owner/tables?skip=${skip}`),
    listEveryPlayer: (skip: number) => call<Wire.PlayerList>(`/api/owner/players?skip=${skip}`),
    fetchBackup: () => host.ask({ method: "GET", path: "/api/backup" }),
    restoreBackup: (body: Blob, replace: boolean) =>
      host.ask({ method: "POST", path: `/api/backup${replace ? "?replace=true" : ""}`, body }),
  };
}
