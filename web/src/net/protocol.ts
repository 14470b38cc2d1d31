// Generated from the Python protocol by `make protocol`. Do not edit.

export const PHASES = ["choose", "tap", "pull", "return", "carry", "place", "settle", "name", "fall", "over"] as const;
export const MAX_NAME = 20;

export type Player = PlayerView;

export type ClientMessage = Hello | Ping | Do;

export type ServerMessage = Welcome | Update | Done | Refused | Advice | Reaction | Pong;

export interface Hello {
  type: "hello";
  token?: string | null;
  version?: number;
}

export interface Ping {
  type: "ping";
}

export interface Tap {
  type: "tap";
  block: number;
  way?: -1 | 1;
}

export interface Grip {
  type: "grip";
  block: number;
}

export interface Drag {
  type: "drag";
  x: number;
  z: number;
}

export interface Hold {
  type: "hold";
}

export interface Release {
  type: "release";
}

export interface Take {
  type: "take";
  block: number;
}

export interface Stack {
  type: "stack";
  slot: "a" | "b" | "c";
}

export interface Name {
  type: "name";
  colour: "B" | "G" | "R" | "Y";
}

export interface Sit {
  type: "sit";
  name?: string;
  bot?: "easy" | "hard" | "medium" | null;
  hand?: "blind" | "careful" | "hasty" | null;
}

export interface Edit {
  type: "edit";
  seat?: number | null;
  name?: string | null;
  bot?: "easy" | "hard" | "medium" | null;
  hand?: "blind" | "careful" | "hasty" | null;
  seat_id?: number | null;
}

export interface Remove {
  type: "remove";
  seat?: number | null;
  seat_id?: number | null;
}

export interface Allow {
  type: "allow";
  guest: string;
}

export interface Give {
  type: "give";
  seat_id: number;
  guest: string;
}

export interface Reclaim {
  type: "reclaim";
  key: string;
}

export interface Leave {
  type: "leave";
}

export interface Settings {
  physics: boolean;
  house_rules: Array<"mercy" | "paid-number" | "reverse-skips" | "symbols">;
  first: number | null;
  timer: number | null;
  hints: boolean;
}

export interface Configure {
  type: "configure";
  settings: Settings;
}

export interface Start {
  type: "start";
}

export interface Shuffle {
  type: "shuffle";
}

export interface Lift {
  type: "lift";
}

export interface Rematch {
  type: "rematch";
}

export interface Reopen {
  type: "reopen";
}

export interface React {
  type: "react";
  emoji: "🐢" | "👏" | "😂" | "😎" | "😱" | "🤞";
}

export interface Hint {
  type: "hint";
}

export interface Do {
  type: "do";
  id: number;
  command: Tap | Grip | Drag | Hold | Release | Take | Stack | Name | Sit | Edit | Remove | Allow | Give | Reclaim | Leave | Configure | Start | Shuffle | Lift | Rematch | Reopen | React | Hint;
}

export interface Welcome {
  type: "welcome";
  guest: string;
  token: string;
  last_id: number;
  version: number;
}

export interface Felt {
  type: "felt";
  seat: number;
  block: number;
  feel: "loose" | "snug" | "tight";
}

export interface Moved {
  type: "moved";
  seat: number;
  move: string;
  block: number | null;
  position: string;
}

export interface Fell {
  type: "fell";
  seat: number;
  position: string;
}

export interface SeatView {
  name: string;
  bot: "easy" | "hard" | "medium" | null;
  hand: "blind" | "careful" | "hasty" | null;
  guest: string | null;
  present: boolean;
  stand_in: boolean;
  wins: number;
  topples: number;
  id: number;
  vacated: boolean;
}

export interface GameView {
  position: string;
  moves: number;
  blocks: Array<string>;
  layout: Array<Array<number | null>>;
  to_move: number;
  players: number;
  clockwise: boolean;
  previous: number | null;
  demand: string;
  demand_dropped: boolean;
  held: number | null;
  matches: Array<number>;
  fatal: Array<number>;
  feels: Record<string, "loose" | "snug" | "tight">;
  spots: Record<string, [number, number, number, number, number, number, number]>;
  stacked: number;
  loser: number | null;
  winner: number | null;
  trapped: boolean;
  stood_in: number;
}

export interface Countdown {
  kind: "grace" | "timer" | "tray";
  seconds: number;
}

export interface GuestView {
  guest: string;
  number: number;
  name: string;
  present: boolean;
  removed: boolean;
}

export interface RoomView {
  code: string;
  link: string | null;
  stage: "build" | "lobby" | "play";
  round: number;
  host: string | null;
  seats: Array<SeatView>;
  watchers: number;
  settings: Settings;
  daily: string | null;
  game: GameView | null;
  countdown: Countdown | null;
  trouble: string | null;
  deputy: boolean;
  waiting: Array<SeatView>;
  guests: Array<GuestView>;
}

export interface Update {
  type: "update";
  number: number;
  events: Array<Felt | Moved | Fell>;
  room: RoomView;
}

export interface Done {
  type: "done";
  id: number;
}

export interface Refused {
  type: "refused";
  id: number | null;
  code: string;
  message: string;
}

export interface Advice {
  type: "advice";
  position: string;
  move: string;
  block: number | null;
}

export interface Reaction {
  type: "reaction";
  seat: number | null;
  emoji: "🐢" | "👏" | "😂" | "😎" | "😱" | "🤞";
}

export interface Pong {
  type: "pong";
}

export interface SeatOptions {
  name?: string;
  bot?: "easy" | "hard" | "medium" | null;
  hand?: "blind" | "careful" | "hasty" | null;
}

export interface TableOptions {
  physics?: boolean;
  house_rules?: Array<"mercy" | "paid-number" | "reverse-skips" | "symbols">;
  first?: number | null;
  timer?: number | null;
  hints?: boolean;
  seats?: Array<SeatOptions> | null;
  start?: boolean;
  seed?: number | null;
  position?: string | null;
  daily?: boolean;
}

export interface PlayerView {
  name: string;
  bot: string | null;
}

export interface GameSummary {
  round: number;
  started: number;
  players: Array<PlayerView>;
  stacked: number;
  loser: number | null;
}

export interface TableSummary {
  code: string;
  link: string | null;
  stage: "build" | "lobby" | "play";
  players: Array<PlayerView>;
  settings: Settings;
  position: string | null;
  games: Array<GameSummary>;
}

export interface ServerSummary {
  keep_days: number;
  link: string | null;
}

export interface ReplayStep {
  seat: number;
  move: string;
  block: string | null;
  motion: string;
  stand_in: boolean;
}

export interface Replay {
  players: Array<PlayerView>;
  blocks: Array<string>;
  poses: string;
  steps: Array<ReplayStep>;
  crash: string;
  loser: number | null;
  turning_point: number | null;
}

export interface Problem {
  error: string;
  message: string;
  move?: number | null;
}
