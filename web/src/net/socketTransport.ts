// A table's socket. It comes back by itself, and never sends anything late.

import { signal } from "@preact/signals-core";
import { CLOSE_CODES, VERSION } from "../protocol/constants";
import { readFrame } from "../protocol/frames";
import type { ClientCommand } from "../protocol/parts";
import type { ClientMessage, ServerMessage, Welcome } from "../protocol/types";
import type { Api } from "./api";
import { asRequestError, type Socket } from "./host";
import {
  isPassingFault,
  type Transport,
  type TransportReceiver,
  type TransportState,
} from "./transport";
import { Unanswered } from "./unanswered";

const PING_AFTER = 2_500;
const PATIENCE = 6_500;
/** A proxy drops a frozen server's socket only once both ends are silent, so a sender leaves it. */
const PATIENCE_WHILE_SENDING = 2_000;

export interface TokenStore {
  tokenFor(code: string): string | undefined;
  note(code: string, token: string): void;
  /** Who is playing. They get their seat back even with no token. */
  player?(): string | undefined;
}

export class SocketTransport implements Transport {
  readonly state = signal<TransportState>("connecting");
  readonly reason = signal("offline");
  /** The server did not know the token from a seat link. */
  readonly linkFailed = signal(false);
  /** A token from a seat link. It replaces the stored one only when the server has known it. */
  private offered: string | null;
  private receiver: TransportReceiver | null = null;
  private serverAnswers = false;
  private readonly unanswered = new Unanswered();
  private socket: Socket | null = null;
  private lastId = 0;
  private heardAt = 0;
  private pingedAt = 0;
  private sentSincePing = false;
  private failures = 0;
  private retry = 0;
  private readonly heartbeat = setInterval(() => this.checkHeartbeat(), 500);
  private readonly wake = () => {
    if (!document.hidden && this.state.value === "lost" && !this.socket) this.connect();
  };

  constructor(
    private readonly api: Pick<Api, "connect" | "describeServer">,
    private readonly code: string,
    /** Null for a big screen, which is nobody. */
    private readonly tokens: TokenStore | null,
    offered?: string,
  ) {
    this.offered = offered ?? null;
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    this.connect();
  }

  listen(receiver: TransportReceiver): void {
    this.receiver = receiver;
  }

  send(command: ClientCommand): number | null {
    if (this.state.peek() !== "open") return null;
    const sent = this.unanswered.idOf(command);
    if (sent !== undefined) return sent;
    this.write({ type: "do", id: ++this.lastId, command });
    this.unanswered.add(command, this.lastId);
    this.sentSincePing = true;
    return this.lastId;
  }

  /** Come back as the holder of this token. */
  offer(token: string): void {
    this.offered = token;
    this.state.value = "connecting";
    this.connect();
  }

  connect(): void {
    this.disconnect();
    if (this.state.peek() === "shut") this.state.value = "connecting";
    this.heardAt = performance.now();
    let opened = false;
    this.socket = this.api.connect(this.code, {
      opened: () => {
        opened = true;
        this.serverAnswers = false;
        const token = this.offered ?? this.tokens?.tokenFor(this.code) ?? null;
        this.write({
          type: "hello",
          token,
          version: VERSION,
          player: this.tokens?.player?.(),
          ...(!this.tokens && { screen: true }),
        });
      },
      received: (data) => this.receive(data),
      closed: (code) => {
        if (!opened) this.findReason();
        if (code === CLOSE_CODES.REFUSED) this.offered = null;
        this.lose(code === CLOSE_CODES.REPLACED || code === CLOSE_CODES.REFUSED);
      },
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    this.disconnect();
  }

  private receive(data: string | ArrayBuffer): void {
    this.heardAt = performance.now();
    if (typeof data !== "string") {
      this.receiver?.frame(readFrame(data));
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "welcome") {
      if (!this.accept(message)) return;
    } else if (message.type === "update") {
      this.failures = 0;
      this.reason.value = "offline";
      this.state.value = "open";
    } else if (message.type === "refused" && message.id === null) {
      if (!isPassingFault(message, this.state.peek())) this.reason.value = message.code;
    } else if (message.type === "refused" || message.type === "done") {
      this.unanswered.answer(message.id);
    }
    this.receiver?.message(message);
  }

  private accept({ token, last_id }: Welcome): boolean {
    const failed = this.offered !== null && token !== this.offered;
    this.offered = null;
    if (failed) this.linkFailed.value = true;
    if (failed && this.tokens?.tokenFor(this.code)) {
      this.connect();
      return false;
    }
    this.tokens?.note(this.code, token);
    this.lastId = Math.max(this.lastId, last_id);
    this.unanswered.clear();
    return true;
  }

  /** A browser does not say why a socket would not open, but a plain request can show it. */
  private async findReason(): Promise<void> {
    const refusal = await this.api.describeServer().then(() => null, asRequestError);
    if (this.state.peek() === "open" || this.state.peek() === "shut") return;
    // The first answer may only mean that the server has just come back.
    if (refusal || this.serverAnswers) this.reason.value = refusal?.code ?? "no_socket";
    this.serverAnswers = !refusal;
  }

  private checkHeartbeat(): void {
    if (!this.socket) return;
    const now = performance.now();
    const asked = this.pingedAt > this.heardAt;
    const patience = this.sentSincePing ? PATIENCE_WHILE_SENDING : PATIENCE;
    // Counted from the ping, because a hidden tab's timers may sleep for a minute.
    if (asked && now - this.pingedAt > patience) {
      this.lose(false);
    } else if (!asked && now - this.heardAt > PING_AFTER) {
      this.pingedAt = now;
      this.sentSincePing = false;
      this.write({ type: "ping" });
    }
  }

  private lose(forGood: boolean): void {
    this.disconnect();
    this.state.value = forGood ? "shut" : "lost";
    if (forGood) return;
    const wait = Math.min(4_000, 250 * 2 ** this.failures++) * (0.75 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
  }

  private disconnect(): void {
    clearTimeout(this.retry);
    this.socket?.close();
    this.socket = null;
  }

  private write(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message));
  }
}
