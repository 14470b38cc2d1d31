// This browser's view of one table. It holds what the server has said, and decides nothing.

import { batch, computed, signal } from "@preact/signals";
import { explain } from "../i18n/words";
import type { Frame, Phase } from "../net/frames";
import { type Command, Link } from "../net/link";
import type { Advice, Reaction, RoomView, ServerMessage, Update } from "../net/protocol";
import { LiveMotion } from "../scene/motion";
import { stage } from "../scene/stage";
import { playContacts, playCue } from "../sense/sound";
import { noteLesson } from "./lesson";
import { tellAdvice, tellNews } from "./news";
import { notify } from "./notices";
import { noteBest } from "./solo";
import { demandOf } from "./turn";

export class Session {
  readonly link: Link;
  readonly guest = signal("");
  readonly room = signal<RoomView | null>(null);
  readonly frame = signal<Frame | null>(null);
  readonly advice = signal<Advice | null>(null);
  readonly reactions = signal<Reaction[]>([]);
  /** The block that the keyboard or the flat tower has chosen. */
  readonly selected = signal<number | null>(null);
  /** The block under this screen's pointer, before the server knows of it. */
  readonly touched = signal<number | null>(null);
  readonly lastFelt = signal<number | null>(null);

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
  readonly myTurn = computed(() => {
    const [room, game] = [this.room.value, this.game.value];
    const seat = game && room?.seats[game.to_move];
    const playing = room?.stage === "play" && game?.loser === null;
    return playing && seat?.guest === this.guest.value && !seat.stand_in;
  });

  motion = new LiveMotion(0);
  /** When `room` arrived, for counting down from it. */
  updatedAt = 0;
  private readonly quiet = new Set<number>();

  constructor(
    readonly code: string,
    token?: string,
  ) {
    this.link = new Link(
      code,
      (message) => this.receive(message),
      (frame) => this.receiveFrame(frame),
      token,
    );
  }

  /** A refusal is explained to the player, unless the command was sent `quietly`. */
  send(command: Command, quietly = false): number | null {
    const id = this.link.send(command);
    if (id === null && !quietly)
      notify({ text: explain(this.link.reason.peek()), mood: "trouble" });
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

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      this.guest.value = message.guest;
    } else if (message.type === "update") {
      batch(() => this.update(message));
    } else if (message.type === "advice") {
      if (message.position !== this.game.value?.position) return;
      this.advice.value = message;
      tellAdvice(this, message);
    } else if (message.type === "reaction") {
      this.reactions.value = [...this.reactions.value.slice(-7), message];
      setTimeout(() => {
        this.reactions.value = this.reactions.value.filter((each) => each !== message);
      }, 3_000);
    } else if (message.type === "refused" && message.id !== null && !this.quiet.has(message.id)) {
      const game = this.game.value;
      const detail = message.code === "no_match" && game ? `${demandOf(game).text}.` : undefined;
      notify({ text: explain(message.code), detail, mood: "trouble" });
      playCue("no");
    }
  }

  private update({ room, events }: Update): void {
    const before = this.room.value;
    const blocks = room.game?.blocks ?? [];
    const fresh =
      String(blocks) !== String(before?.game?.blocks ?? []) ||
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
    this.room.value = room;
    noteBest(this, events);
    noteLesson(this, events);
    tellNews(this, before, events);
  }

  private receiveFrame(frame: Frame): void {
    this.motion.add(frame, performance.now());
    this.frame.value = frame;
    playContacts(frame.scrape, frame.knock, frame.resistance);
    stage.redraw();
  }
}
