// An evening at a real tower. The server rules on each game's log, and this browser keeps it all.

import { type Signal, signal } from "@preact/signals-core";
import type { HouseRule, RefereeLog, Ruling } from "../../protocol/types";

export interface RefereeSetUp {
  names: string[];
  house_rules: HouseRule[];
  /** Seconds for each block. */
  timer: number | null;
}

interface RefereedGame {
  first: number;
  entries: string[];
  ruling: Ruling;
}

export interface EveningState extends RefereeSetUp {
  games: RefereedGame[];
  /** When the latest ruling was made, in ms since 1970, so that a reload does not reset the timer. */
  since: number;
}

const NO_EVENING: EveningState = {
  names: [],
  house_rules: [],
  timer: null,
  games: [],
  since: 0,
};

/**
 * Changes are made in the order given, however slow the link. One that throws what `ask` throws
 * has changed nothing, and those that waited behind it are dropped.
 */
export class Evening {
  readonly state: Signal<EveningState>;
  /** The changes that have no ruling yet. */
  readonly waiting = signal<{ entry?: string }[]>([]);
  /** Entries were dropped at the latest failure. */
  readonly dropped = signal(false);
  private latest: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly stored: { get(): object; set(state: EveningState): void },
    private readonly ask: (log: RefereeLog) => Promise<Ruling>,
  ) {
    this.state = signal(this.read());
  }

  /** Another tab may have gone on with the evening. */
  refresh(): void {
    if (this.read().since !== this.state.value.since) this.state.value = this.read();
  }

  get game(): RefereedGame | undefined {
    return this.state.value.games.at(-1);
  }

  get players(): { name: string }[] {
    return this.state.value.names.map((name) => ({ name }));
  }

  /** Is a colour to be entered next? A Wild that is on its way counts. */
  get naming(): boolean {
    const last = this.waiting.value.at(-1);
    return last ? (last.entry?.endsWith("W") ?? false) : (this.game?.ruling.asked.naming ?? false);
  }

  begin(setUp: RefereeSetUp): Promise<void> {
    return this.inTurn(() => this.rule({ ...NO_EVENING, ...setUp }, 0, []));
  }

  enter(entry: string): Promise<void> {
    return this.inTurn(async () => {
      const { game } = this;
      const repeated = entry === "none" && game?.entries.at(-1) === entry;
      if (!game || game.ruling.loser !== null || repeated) return;
      await this.rule(this.withoutGame(), game.first, [...game.entries, entry]);
    }, entry);
  }

  /** The next player builds, and so begins. */
  nextGame(): Promise<void> {
    return this.inTurn(async () => {
      const [state, { game }] = [this.state.value, this];
      if (!game || game.ruling.loser === null) return;
      await this.rule(state, (game.first + 1) % state.names.length, []);
    });
  }

  /** At the start of a game, back to the end of the one before. */
  undo(): Promise<void> {
    return this.inTurn(async () => {
      const { first = 0, entries = [] } = this.game ?? {};
      if (entries.length) await this.rule(this.withoutGame(), first, entries.slice(0, -1));
      else if (this.state.value.games.length > 1) this.keep(this.withoutGame());
    });
  }

  /** The names and rules stay, for the next time. */
  end(): void {
    this.waiting.value = [];
    this.keep({ ...this.state.value, games: [] });
  }

  score(seat: number): { wins: number; topples: number } {
    const count = (part: "winner" | "loser") =>
      this.state.value.games.filter(({ ruling }) => ruling[part] === seat).length;
    return { wins: count("winner"), topples: count("loser") };
  }

  private read(): EveningState {
    const kept = this.stored.get() as EveningState;
    const whole =
      Array.isArray(kept.names) &&
      Array.isArray(kept.games) &&
      kept.games.every((game) => game?.ruling?.asked);
    return whole ? kept : NO_EVENING;
  }

  private withoutGame(): EveningState {
    return { ...this.state.value, games: this.state.value.games.slice(0, -1) };
  }

  private inTurn(change: () => Promise<void>, entry?: string): Promise<void> {
    const mine = { entry };
    const others = () => this.waiting.value.filter((each) => each !== mine);
    this.dropped.value = false;
    this.waiting.value = [...this.waiting.value, mine];
    const made = this.latest.then(async () => {
      try {
        if (this.waiting.value.includes(mine)) await change();
        this.waiting.value = others();
      } catch (error) {
        this.dropped.value = others().some((each) => each.entry);
        this.waiting.value = [];
        throw error;
      }
    });
    this.latest = made.catch(() => {});
    return made;
  }

  private async rule(before: EveningState, first: number, entries: string[]): Promise<void> {
    const { names, house_rules } = before;
    const ruling = await this.ask({ players: names.length, first, house_rules, entries });
    const ended = !this.waiting.value.length;
    if (!ended) this.keep({ ...before, games: [...before.games, { first, entries, ruling }] });
  }

  private keep(changed: EveningState): void {
    const state = { ...changed, since: Date.now() };
    this.stored.set(state);
    this.state.value = state;
  }
}
