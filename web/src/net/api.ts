import type { Problem, Replay, ServerSummary, TableOptions, TableSummary } from "./protocol";

export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly move: number | null = null,
  ) {
    super(code);
  }
}

export const asRefusal = (error: unknown): Refusal =>
  error instanceof Refusal ? error : new Refusal("unknown");

async function call<T>(path: string, body?: BodyInit): Promise<T> {
  const response = await fetch(path, body === undefined ? {} : { method: "POST", body }).catch(
    () => {
      throw new Refusal("offline");
    },
  );
  if (response.ok) return response.json();
  // A proxy's own error page is not JSON.
  const problem: Problem | null = await response.json().catch(() => null);
  throw new Refusal(
    problem?.error ?? (response.status === 413 ? "too_large" : "offline"),
    problem?.move,
  );
}

export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, "").toUpperCase();

const table = (code: string) => `/api/tables/${encodeURIComponent(code)}`;

export const recordAddress = (code: string, round: number) => `${table(code)}/games/${round}`;
export const qrAddress = (code: string) => `${table(code)}/qr.svg`;

export const describeServer = () => call<ServerSummary>("/api/server");
export const describeTable = (code: string) => call<TableSummary>(table(code));
export const makeTable = (options: TableOptions) =>
  call<{ code: string }>("/api/tables", JSON.stringify(options));
export const storedReplay = (code: string, round: number) =>
  call<Replay>(`${recordAddress(code, round)}/replay`);

const MAX_RECORD = 16_000_000;

/** With no file, the record that `stacko replay` was given. */
export async function fileReplay(file?: File): Promise<Replay> {
  if (file && file.size > MAX_RECORD) throw new Refusal("too_large");
  return call<Replay>("/api/replay", file);
}
