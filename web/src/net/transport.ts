// What a session needs of its connection to a table.

import type { ReadonlySignal } from "@preact/signals-core";
import type { Frame } from "../protocol/frames";
import type { ClientCommand } from "../protocol/parts";
import type { Refused, ServerMessage } from "../protocol/types";

/** `lost` comes back by itself, and `shut` does not. */
export type TransportState = "connecting" | "open" | "lost" | "shut";

export interface Transport {
  readonly state: ReadonlySignal<TransportState>;
  /** Why we are not at the table, as a refusal's code. */
  readonly reason: ReadonlySignal<string>;
  /** The command's id, or null when offline: a move must not turn up after the game has moved on. */
  send(command: ClientCommand): number | null;
  listen(receiver: TransportReceiver): void;
  /** Drops the connection, if there is one, and makes a new one. */
  connect(): void;
}

export interface TransportReceiver {
  message(message: ServerMessage): void;
  frame(frame: Frame): void;
}

/** A refusal of no command is the reason for a close, except for these on an open socket. */
export const isPassingFault = ({ id, code }: Refused, state: TransportState): boolean =>
  id === null && state === "open" && (code === "engine_fault" || code === "server_busy");
