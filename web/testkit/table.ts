// A table with no server and no browser behind it.

import { signal } from "@preact/signals-core";
import { createApi } from "../src/net/api";
import type { HostRequest } from "../src/net/host";
import type { Transport, TransportReceiver, TransportState } from "../src/net/transport";
import { BrowserStorage } from "../src/platform/storage";
import { MEASURES, VERSION } from "../src/protocol/constants";
import type { Frame } from "../src/protocol/frames";
import type { ClientCommand, TableEvent } from "../src/protocol/parts";
import type { GameView, MoveMade, ParsedMove, RoomView, SeatView } from "../src/protocol/types";
import { Session } from "../src/state/session";

export function memoryStorage(items: Record<string, string> = {}) {
  return new BrowserStorage(() => ({
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => void delete items[key],
    length: Object.keys(items).length,
    key: (index) => Object.keys(items)[index] ?? null,
    setItem: (key, value) => void Object.assign(items, { [key]: value }),
  }));
}

export const seatOf = (name: string, guest: string | null): SeatView => ({
  name,
  guest,
  bot: null,
  hand: null,
  hand_in_use: "careful",
  gentle: false,
  present: true,
  stand_in: false,
  wins: 0,
  topples: 0,
  id: 0,
  vacated: false,
  character: "fox",
  colour: "orange",
  call: null,
  call_points: 0,
  player: null,
  hat: "none",
  team: 0,
});

export const asked = (parts: Partial<GameView["asked"]> = {}) => ({
  colour: null,
  face: null,
  owed: 0,
  naming: false,
  ...parts,
});

/** Three levels, and the turn of Ann, who is at this screen. */
export function roomOf(game: Partial<GameView> = {}, room: Partial<RoomView> = {}): RoomView {
  const seats = room.seats ?? [seatOf("Ann", "me"), seatOf("Bo", "bo"), seatOf("Cy", "cy")];
  return {
    code: "ENXEMK",
    link: null,
    stage: "play",
    round: 1,
    host: "me",
    seats,
    watchers: 0,
    settings: {
      physics: true,
      house_rules: [],
      first: 0,
      timer: null,
      hints: true,
      games: 1,
      together: false,
      blocks: null,
      twists: [],
      finale: false,
    },
    daily: null,
    countdown: null,
    trouble: null,
    deputy: false,
    waiting: [],
    guests: [],
    screens: 0,
    match: null,
    best_levels: 0,
    best: null,
    first_try: false,
    scene: "home",
    twist: null,
    offer: null,
    fuse: null,
    tilt: null,
    torch: false,
    hurried: false,
    format: {
      deal: "shuffled",
      scoring: "single",
      taller: false,
      cooperative: false,
      can_shuffle: true,
    },
    game: {
      position: JSON.stringify(game),
      moves: 0,
      trial: null,
      blocks: ["R1", "G2", "B3", "RS", "RR", "RD", "W", "Y2", "Y3"],
      layout: [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
      ],
      to_move: 0,
      players: seats.length,
      clockwise: true,
      previous: null,
      demand: "*",
      asked: asked(),
      demand_dropped: false,
      held: null,
      matches: [0, 2, 3],
      fatal: [],
      feels: {},
      spots: {},
      stacked: 0,
      loser: null,
      winner: null,
      trapped: false,
      stood_in: 0,
      stopped: null,
      gave_way: false,
      lean: [0, 0],
      marked: [],
      gold: [],
      out_of_time: false,
      teams: [],
      waits: seats.map((_, seat) => (seat + seats.length - (game.to_move ?? 0)) % seats.length),
      remark: null,
      ...game,
    },
    ...room,
  };
}

/** The notation is left empty, since the page must not read it. */
export function moved(
  kind: ParsedMove["kind"],
  block: number,
  more: Partial<MoveMade> = {},
): MoveMade {
  const parsed = {
    kind,
    level: null,
    slot: kind === "stack" ? "a" : null,
    colour: kind === "name" ? "G" : null,
  };
  return { type: "moved", seat: 0, move: "", block, position: "", parsed, skipped: null, ...more };
}

/** Blocks by number, with their centres in cm, as a frame or a record holds them. */
export function packed(
  ...blocks: [block: number, x: number, y: number, z: number, turned?: boolean][]
) {
  const bytes = new DataView(new ArrayBuffer(13 * blocks.length));
  for (const [at, [block, x, y, z, turned]] of blocks.entries()) {
    bytes.setUint8(13 * at, block);
    const parts = [200 * x, 200 * y, 200 * z, 0, turned ? 32767 * Math.SQRT1_2 : 0];
    for (const [index, part] of parts.entries())
      bytes.setInt16(13 * at + 1 + 2 * index, Math.round(part), true);
  }
  return bytes;
}

export class FakeTable implements Transport {
  readonly state = signal<TransportState>("open");
  readonly reason = signal("offline");
  readonly sent: ClientCommand[] = [];
  readonly session: Session;
  receiver!: TransportReceiver;

  constructor(measures = { ...MEASURES } as Session["measures"]["value"]) {
    this.session = new Session(this);
    this.receiver.message({
      type: "welcome",
      guest: "me",
      token: "",
      last_id: 0,
      version: VERSION,
      measures,
    });
  }

  send(command: ClientCommand): number | null {
    return this.state.peek() === "open" ? this.sent.push(command) : null;
  }

  listen(receiver: TransportReceiver): void {
    this.receiver = receiver;
  }

  connect(): void {
    this.state.value = "open";
  }

  update(room: RoomView, ...events: TableEvent[]): void {
    this.receiver.message({ type: "update", number: 0, events, room });
  }

  hint(block: number | null, parsed = moved("take", 0).parsed): void {
    const position = this.session.game.value?.position ?? "";
    this.receiver.message({ type: "advice", position, move: "", block, parsed });
  }

  refuse(id: number | null, code: string): void {
    this.receiver.message({ type: "refused", id, code, message: "" });
  }

  frame(parts: Partial<Frame> = {}): void {
    const quiet = { resistance: 0, sway: 0, warning: false, scrape: 0, knock: 0, clock: 0 };
    this.receiver.frame({
      phase: "choose",
      inHand: null,
      heard: this.sent.length,
      packed: packed(),
      ...quiet,
      ...parts,
    });
  }
}

/** Over a host that answers with this JSON, and has no sockets. */
export const apiOf = (answer: (request: HostRequest) => Promise<object>) =>
  createApi({
    reachable: true,
    ask: async (request) => new Blob([JSON.stringify(await answer(request))]),
    connect: () => ({ send() {}, close() {} }),
  });
