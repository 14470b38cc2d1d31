// All that the page asks of whatever runs its tables. main.tsx chooses which host that is.

import type { Problem } from "../protocol/types";

export interface Host {
  /** Other devices can come to its tables. If not, this page's address gives each a host of its own. */
  readonly reachable: boolean;
  /** The answer's body. A refusal is thrown as a `RequestError`. */
  ask(request: HostRequest): Promise<Blob>;
  /** Opens a table's socket. The listener is first called after this has returned. */
  connect(code: string, listener: SocketListener): Socket;
}

export interface HostRequest {
  method: "GET" | "POST" | "DELETE";
  path: string;
  body?: string | Blob;
  /** In ms: how long to wait before the host counts as unreachable. */
  patience?: number;
}

export interface Socket {
  /** Dropped unless the socket is open. */
  send(text: string): void;
  /** The listener hears nothing more. */
  close(): void;
}

export interface SocketListener {
  opened(): void;
  received(data: string | ArrayBuffer): void;
  closed(code: number): void;
}

export class RequestError extends Error {
  constructor(
    readonly code: string,
    readonly move: number | null = null,
    /** The damaged part of a progress file. */
    readonly where: string | null = null,
  ) {
    super(code);
  }
}

export const refusalOf = ({ error, move, where }: Omit<Problem, "message">): RequestError =>
  new RequestError(error, move, where);

export const asRequestError = (error: unknown): RequestError =>
  error instanceof RequestError ? error : new RequestError("unknown");
