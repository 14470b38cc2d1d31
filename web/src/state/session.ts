// This browser's view of one table. It holds what the server has said, and decides nothing.

import { batch, computed, signal } from "@preact/signals-core";
import { isPassingFault, type Transport } from "../net/transport";
import { MEASURES } from "../protocol/constants";
import type { Frame, Phase } from "../protocol/frames";
import type { ClientCommand, TableEvent } from "../protocol/parts";
import type {
  Advice,
  GameView,
  Measures,
  Reaction,
  Remark,
  RoomView,
  ServerMessage,
  Settings,
  Update,
} from "../protocol/types";
import { LiveMotion } from "./liveMotion";
import { isDecided } from "./moment";
import { levelOf, Torch } from "./torch";

/** In ms: how long the tower shakes over a block that it needs. */
export const SHAKE = 1_300;

export type Tension = "calm" | "hush" | "alarm" | "relief";

/** An action block, or a Wild's colour, that has just landed on a player. */
export interface Strike {
  seat: number;
  block: string;
}

/** What happens at a table, for those who tell the player of it. */
export interface SessionListener {
  updated?(room: RoomView, before: RoomView | null, events: TableEvent[]): void;
  advised?(advice: Advice): void;
  refused?(code: string): void;
  /** A command could not be sent, or the server could not carry something through. */
  failed?(code: string): void;
  /** The server has put the tower or the block back, so any gesture under way is void. */
  undone?(): void;
  frame?(frame: Frame): void;
}

export class Session {
  readonly measures = signal<Measures>(MEASURES);
  readonly guest = signal("");
  readonly room = signal<RoomView | null>(null);
  readonly frame = signal<Frame | null>(null);
  readonly advice = signal<Advice | null>(null);
  readonly reactions = signal<Reaction[]>([]);
  /** The block that Enter, Test and Ease out act on. Keys, the flat tower and hints choose it. */
  readonly selected = signal<number | null>(null);
  /** The block under this screen's pointer, before the server knows of it. */
  readonly touched = signal<number | null>(null);
  /** The block that a gentle seat has just been refused, while the tower shows why. */
  readonly needed = signal<{ block: number } | null>(null);
  readonly lastFelt = signal<number | null>(null);
  /** A guest's name as typed. It outlives its form, which goes when a game starts. */
  readonly nameDraft = signal<string | null>(null);
  readonly askingForSeat = signal(false);
  readonly tension = signal<Tension>("calm");
  readonly strike = signal<Strike | null>(null);
  /** What a bot is saying just now. */
  readonly remark = signal<Remark | null>(null);
  readonly torch = new Torch();

  readonly game = computed(() => this.room.value?.game ?? null);
  readonly hasPoses = computed(() => this.frame.value !== null);
  readonly phase = computed((): Phase => this.frame.value?.phase ?? "choose");
  readonly inHand = computed(() => this.frame.value?.inHand ?? null);
  readonly warning = computed(() => this.frame.value?.warning ?? false);
  readonly isHost = computed(() => this.room.value?.host === this.guest.value);
  readonly mySeats = computed(() =>
    (this.room.value?.seats ?? []).flatMap((seat, at) =>
      seat.guest === this.guest.value ? at : [],
    ),
  );
  /** Someone on another device has a seat. */
  readonly hasCompany = computed(() =>
    Boolean(this.room.value?.seats.some(({ guest }) => guest && guest !== this.guest.value)),
  );
  readonly myTurn = computed(() => {
    const [room, game] = [this.room.value, this.game.value];
    const seat = game && room?.seats[game.to_move];
    const playing = room?.stage === "play" && game !== null && !isDecided(game);
    return playing && seat?.guest === this.guest.value && !seat.stand_in;
  });
  /** A big screen makes the sound for the whole room. */
  readonly silent = computed(() => !this.isScreen && Boolean(this.room.value?.screens));
  readonly canAct = computed(() => this.myTurn.value && this.transport.state.value === "open");
  /** This screen's pull is taking the tower along. */
  readonly pullWarning = computed(
    () => this.canAct.value && this.phase.value === "pull" && this.warning.value,
  );

  motion = new LiveMotion(0);
  /** When `room` arrived, for counting down from it. */
  updatedAt = 0;
  /** What this screen has changed, until the host has answered the last such change. */
  unansweredSettings: Partial<Settings> = {};
  private lastConfigure = 0;
  private number = 0;
  private reachedFor = 0;
  /** The room with all its matches, in the dark too. */
  private told: RoomView | null = null;
  private lingering?: ReturnType<typeof setTimeout>;
  private readonly backlog: (() => void)[] = [];
  private readonly quiet = new Set<number>();
  private readonly listeners = new Set<SessionListener>();

  constructor(
    readonly transport: Transport,
    /** This is a big screen, which only shows the table. */
    readonly isScreen = false,
  ) {
    transport.listen({
      message: (message) => {
        const next = message.type === "update" ? message.room : null;
        if (next?.stage === "play" && next.round !== this.room.peek()?.round) this.catchUp();
        this.inTurn(() => this.receive(message), next !== null && next.stage !== "play");
      },
      frame: (frame) => this.inTurn(() => this.receiveFrame(frame)),
    });
  }

  /** Stays on the finished game for this long, or until the next one is under way. */
  linger(ms: number): void {
    clearTimeout(this.lingering);
    this.lingering = setTimeout(() => this.catchUp(), ms);
  }

  /** Listeners are told in the order in which they came. Returns the way to stop. */
  listen(listener: SessionListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A refusal is explained to the player, unless the command was sent `quietly`. */
  send(command: ClientCommand, quietly = false): number | null {
    const id = this.transport.send(command);
    if (command.type === "tap" || command.type === "grip") this.reachedFor = command.block;
    if (command.type === "configure" && id !== null) {
      this.unansweredSettings = { ...this.unansweredSettings, ...command.settings };
      this.lastConfigure = id;
    }
    if (id === null && !quietly) this.fail(this.transport.reason.peek());
    if (id !== null && quietly) {
      this.quiet.add(id);
      this.quiet.delete(id - 500);
    }
    return id;
  }

  /** Is this seat "you"? Not when several people share the screen. */
  isMe(seat: number | null): boolean {
    return this.mySeats.value.length === 1 && this.mySeats.value[0] === seat;
  }

  /** Points the torch, if there is one. Everyone sees where the mover points it. */
  shine(block: number): void {
    const [told, torch, game] = [this.told, this.torch, this.game.peek()];
    if (!told || !game || torch.block.peek() === null) return;
    if (levelOf(game, block) === levelOf(game, torch.block.peek())) return;
    batch(() => {
      this.room.value = torch.shine(told, block);
      if (!torch.lit.value?.includes(this.selected.value ?? -1)) this.selected.value = null;
    });
    if (this.myTurn.peek()) this.send({ type: "shine", block }, true);
  }

  private inTurn(receive: () => void, movesOn = false): void {
    if (this.backlog.length || (movesOn && this.lingering)) this.backlog.push(receive);
    else receive();
  }

  private catchUp(): void {
    clearTimeout(this.lingering);
    this.lingering = undefined;
    for (const receive of this.backlog.splice(0)) receive();
  }

  private receive(message: ServerMessage): void {
    // No answer comes over a new connection.
    if (message.type === "welcome" || ("id" in message && message.id === this.lastConfigure))
      this.unansweredSettings = {};
    if (message.type === "welcome") {
      this.guest.value = message.guest;
      this.measures.value = message.measures;
    } else if (message.type === "update") {
      batch(() => this.update(message));
    } else if (message.type === "advice") {
      if (message.position !== this.game.value?.position) return;
      this.advice.value = message;
      if (message.block !== null) this.shine(message.block);
      if (this.myTurn.value) this.selected.value = message.block;
      for (const each of this.listeners) each.advised?.(message);
    } else if (message.type === "torch") {
      if (!this.myTurn.value) this.shine(message.block);
    } else if (message.type === "reaction") {
      this.reactions.value = [...this.reactions.value.slice(-7), message];
      setTimeout(() => {
        this.reactions.value = this.reactions.value.filter((each) => each !== message);
      }, 3_000);
    } else if (message.type === "refused" && isPassingFault(message, this.transport.state.peek())) {
      if (message.code === "engine_fault") this.undo(message.code);
      else this.fail(message.code);
    } else if (message.type === "refused" && message.id !== null && !this.quiet.has(message.id)) {
      if (message.code === "holds_the_tower") this.showNeeded();
      for (const each of this.listeners) each.refused?.(message.code);
    }
  }

  private update({ number, room, events }: Update): void {
    const before = this.room.value;
    const blocks = room.game?.blocks ?? [];
    const fresh =
      String(blocks) !== String(before?.game?.blocks ?? []) ||
      (before?.stage === "play" && room.round !== before.round) ||
      (room.game?.moves ?? 0) < (before?.game?.moves ?? 0);
    if (fresh) {
      this.motion = new LiveMotion(blocks.length);
      this.frame.value = null;
    }
    if (room.game?.position !== before?.game?.position) {
      this.advice.value = this.selected.value = null;
    }
    for (const event of events) if (event.type === "felt") this.lastFelt.value = event.block;
    this.updatedAt = performance.now();
    const moved = room.game?.position !== before?.game?.position;
    this.told = room;
    this.room.value = this.torch.shine(room, moved ? null : this.torch.block.peek());
    for (const each of this.listeners) each.updated?.(room, before, events);
    const stopped = before?.game?.stopped === null && room.game?.stopped;
    if (stopped && this.myTurn.value) this.undo(stopped);
    // The store has lost its latest changes, as when a backup or a standby takes its place.
    if (number < this.number) this.undo("went_back");
    this.number = number;
  }

  private showNeeded(): void {
    for (const each of this.listeners) each.undone?.();
    const needed = { block: this.reachedFor };
    this.needed.value = needed;
    setTimeout(() => {
      if (this.needed.value === needed) this.needed.value = null;
    }, SHAKE);
  }

  private undo(code: string): void {
    for (const each of this.listeners) each.undone?.();
    this.fail(code);
  }

  private fail(code: string): void {
    for (const each of this.listeners) each.failed?.(code);
  }

  private receiveFrame(frame: Frame): void {
    this.motion.add(frame, performance.now());
    this.frame.value = frame;
    const handling = ["tap", "pull"].includes(frame.phase) && this.game.value?.held === null;
    if (handling && frame.inHand !== null && !this.myTurn.value) this.shine(frame.inHand);
    for (const each of this.listeners) each.frame?.(frame);
  }
}

export interface AtTable {
  session: Session;
  room: RoomView;
}

export interface InGame extends AtTable {
  game: GameView;
}
