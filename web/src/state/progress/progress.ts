// What a player has done alone: the days' towers, the puzzles and the ladder. It lives in this browser.

import { signal } from "@preact/signals-core";
import type { BrowserStorage } from "../../platform/storage";
import { LADDER } from "../../protocol/constants";
import type { RoomView } from "../../protocol/types";
import { isGentle, ownBlocks } from "./bests";
import { addDays, today } from "./days";

/** The first game on a day's tower. */
export interface FirstTry {
  code: string;
  round: number;
  /** In ms since 1970. Of two first tries from different devices, the earlier counts. */
  began: number;
  blocks: number;
  over: boolean;
  /** It was begun on the day itself, and so extends a streak. */
  onTheDay: boolean;
  hinted: boolean;
}

/** 2 is solved with no wrong try and no hint. */
export type Solved = 1 | 2;
export type Medal = "gold" | "silver" | "bronze";

export function medalOf(blocks: number, par: number): Medal | null {
  if (!par || blocks < par / 2) return null;
  return blocks >= par ? "gold" : blocks >= 0.75 * par ? "silver" : "bronze";
}

export const counts = (first: FirstTry | null): first is FirstTry =>
  first?.over === true && !first.hinted;

/** Each fact has a key of its own, so that two tabs never overwrite each other's. */
export class Progress {
  private readonly changes = signal(0);

  constructor(private readonly storage: BrowserStorage) {}

  firstTry(day: string): FirstTry | null {
    const found = this.read<Partial<FirstTry>>(`day.${day}`, {});
    return isFirstTry(found) ? found : null;
  }

  /** 0 until it is known. */
  par(day: string): number {
    return this.read(`par.${day}`, 0);
  }

  /** With physics and the plain rules, practice included. Earlier releases kept only this. */
  best(day: string): number {
    return this.read(`best.physics.${day}`, 0);
  }

  solved(puzzle: string): number {
    return this.read(`puzzle.${puzzle}`, 0);
  }

  wins(bot: string): number {
    return this.read(`beaten.${bot}`, 0);
  }

  /** Days in a row, up to today or yesterday. */
  streak(): number {
    const played = (day: string) => counts(this.firstTry(day)) && this.firstTry(day)?.onTheDay;
    const last = played(today()) ? today() : addDays(today(), -1);
    let days = 0;
    while (played(addDays(last, -days))) days++;
    return days;
  }

  notePar(day: string, par: number): void {
    this.write(`par.${day}`, par);
  }

  notePuzzle(puzzle: string, solved: Solved): void {
    if (solved > this.solved(puzzle)) this.write(`puzzle.${puzzle}`, solved);
  }

  isFirstTry({ daily, code, round }: RoomView): boolean {
    const first = daily ? this.firstTry(daily) : null;
    return first?.code === code && first.round === round;
  }

  /** After each update of a table at which this browser has `mySeats`. */
  noteTable(room: RoomView, mySeats: number[], hinted = false): void {
    const { game, daily, settings, code, round } = room;
    if (!game || room.stage !== "play" || !mySeats.length || isGentle(room)) return;
    const rival = LADDER.find((bot) => room.seats[game.loser ?? -1]?.bot === bot);
    if (rival && game.players === 2 && !room.format.cooperative && !game.stood_in) {
      if (mySeats.includes(game.winner ?? -1)) this.write(`beaten.${rival}`, 1);
    }
    if (!daily || !settings.physics || settings.house_rules.length) return;
    const first = this.firstTry(daily) ?? {
      code,
      round,
      began: Date.now(),
      onTheDay: daily === today(),
      hinted,
    };
    if (first.code !== code || first.round !== round) return;
    const now = {
      blocks: ownBlocks(game),
      over: game.loser !== null,
      hinted: first.hinted || hinted,
    };
    this.write(`day.${daily}`, { ...first, ...now });
  }

  /** For a file. It holds no seat's token and no table's code. */
  save(): string {
    const keys = this.storage.keys().filter((key) => COUNT.test(key) || DAY.test(key));
    const entries = keys.sort().map((key) => [key, this.storage.read(key, DAY.test(key) ? {} : 0)]);
    return JSON.stringify(
      { format: FORMAT, version: 1, progress: Object.fromEntries(entries) },
      (key, value) => (key === "code" ? NO_TABLE : value),
      1,
    );
  }

  /** Adds a file's progress to what is here. Gives the reason if nothing of it was used. */
  load(text: string): "not_progress" | "newer_progress" | null {
    const file = parsed(text);
    if (file?.format !== FORMAT) return "not_progress";
    if (file.version > 1) return "newer_progress";
    const entries = Object.entries(file.progress ?? { missing: null });
    const sound = ([key, value]: [string, unknown]) =>
      DAY.test(key) ? isFirstTry(value) : COUNT.test(key) && isCount(value);
    if (!entries.every(sound)) return "not_progress";
    for (const [key, value] of entries) {
      if (key.startsWith("par.") && this.read(key, 0)) continue;
      if (isCount(value)) this.write(key, Math.max(value, this.read(key, 0)));
      else if (isFirstTry(value) && replaces(value, this.firstTry(key.slice(4))))
        this.write(key, value);
    }
    return null;
  }

  private read<T>(key: string, otherwise: T): T {
    this.changes.value;
    return this.storage.read(key, otherwise);
  }

  private write(key: string, value: unknown): void {
    this.storage.write(key, value);
    this.changes.value = this.changes.peek() + 1;
  }
}

const FORMAT = "stacko-progress";
/** In the shape of a code, which a file must have, but never a real one. */
const NO_TABLE = "000000";
const DAY = /^day\.\d{4}-\d\d-\d\d$/;
const COUNT = /^(best|together|par|puzzle|beaten)\.[\w.-]{1,80}$/;

const isCount = (value: unknown): value is number =>
  typeof value === "number" && Number.isSafeInteger(value) && value >= 0;

function isFirstTry(value: unknown): value is FirstTry {
  const { code, round, began, blocks, over, onTheDay, hinted } = (value ?? {}) as FirstTry;
  const flags = [over, onTheDay, hinted].every((flag) => typeof flag === "boolean");
  return (
    flags &&
    typeof code === "string" &&
    /^\w{6}$/.test(code) &&
    [round, began, blocks].every(isCount)
  );
}

function replaces(theirs: FirstTry, ours: FirstTry | null): boolean {
  if (!ours || theirs.over !== ours.over) return !ours || theirs.over;
  return theirs.began < ours.began || (theirs.began === ours.began && theirs.blocks > ours.blocks);
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
