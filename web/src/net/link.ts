// A table's socket. It comes back by itself, and never sends anything late.

import { signal } from "@preact/signals";
import { type Frame, readFrame } from "./frames";
import { noteVisit, visits } from "./memory";
import type { ClientMessage, Do, ServerMessage } from "./protocol";

export type Command = Do["command"];

const PING_AFTER = 2_500;
const GIVE_UP_AFTER = 9_000;
const REPLACED = 4001;
const REFUSED = 4002;

export class Link {
  readonly state = signal<"connecting" | "open" | "lost" | "shut">("connecting");
  /** Why the server shut us out. */
  reason = "";
  private socket: WebSocket | null = null;
  private lastId = 0;
  private heardAt = 0;
  private pingedAt = 0;
  private failures = 0;
  private retry = 0;
  private readonly pulse = setInterval(() => this.checkPulse(), 500);
  private readonly listening = new AbortController();

  constructor(
    private readonly code: string,
    private readonly onMessage: (message: ServerMessage) => void,
    private readonly onFrame: (frame: Frame) => void,
  ) {
    const wake = () => {
      if (!document.hidden && this.state.value === "lost" && !this.socket) this.connect();
    };
    document.addEventListener("visibilitychange", wake, { signal: this.listening.signal });
    window.addEventListener("online", wake, { signal: this.listening.signal });
    this.connect();
  }

  /** The command's id, or null when offline: a move must not turn up after the game has moved on. */
  send(command: Command): number | null {
    if (this.state.peek() !== "open") return null;
    this.write({ type: "do", id: ++this.lastId, command });
    return this.lastId;
  }

  connect(): void {
    this.hangUp();
    if (this.state.peek() === "shut") this.state.value = "connecting";
    const address = `${location.origin.replace("http", "ws")}/t/${encodeURIComponent(this.code)}/ws`;
    const socket = new WebSocket(address);
    this.socket = socket;
    this.heardAt = performance.now();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.write({ type: "hello", token: visits()[this.code]?.token ?? null });
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = ({ code }) => this.lose(code === REPLACED || code === REFUSED);
  }

  close(): void {
    clearInterval(this.pulse);
    this.listening.abort();
    this.hangUp();
  }

  private receive(data: string | ArrayBuffer): void {
    this.heardAt = performance.now();
    if (typeof data !== "string") {
      this.onFrame(readFrame(data));
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "welcome") {
      noteVisit(this.code, message.token);
      this.lastId = Math.max(this.lastId, message.last_id);
    } else if (message.type === "update") {
      this.failures = 0;
      this.state.value = "open";
    } else if (message.type === "refused" && message.id === null) {
      this.reason = message.code;
    }
    this.onMessage(message);
  }

  private checkPulse(): void {
    if (!this.socket) return;
    const now = performance.now();
    const asked = this.pingedAt > this.heardAt;
    // Counted from the ping, because a hidden tab's timers may sleep for a minute.
    if (asked && now - this.pingedAt > GIVE_UP_AFTER - PING_AFTER) {
      this.lose(false);
    } else if (!asked && now - this.heardAt > PING_AFTER) {
      this.pingedAt = now;
      this.write({ type: "ping" });
    }
  }

  private lose(forGood: boolean): void {
    this.hangUp();
    this.state.value = forGood ? "shut" : "lost";
    if (forGood) return;
    const wait = Math.min(4_000, 250 * 2 ** this.failures++) * (0.75 + Math.random() / 2);
    this.retry = setTimeout(() => this.connect(), wait);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private write(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}
