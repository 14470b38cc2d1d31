// An evening at a real tower. The server rules on each game's log, and this browser keeps it all.

import { type Signal, signal } from "@preact/signals-core";
import type { RefereeLog, Ruling, Settings } from "../protocol/types";

export interface RefereeSetUp {
  names: string[];
  house_rules: Settings["house_rules"];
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

export const NO_EVENING: EveningState = {
  names: [],
  house_rules: [],
  timer: null,
  games: [],
  since: 0,
};

/** Each change throws what `ask` throws, and has then changed nothing. */
export class Evening {
  readonly state: Signal<EveningState>;
  readonly busy = signal(false);

  constructor(
    private readonly stored: { get(): EveningState; set(state: EveningState): void },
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

  begin(setUp: RefereeSetUp): Promise<void> {
    return this.rule({ ...NO_EVENING, ...setUp }, 0, []);
  }

  enter(entry: string): Promise<void> {
    const { first = 0, entries = [] } = this.game ?? {};
    return this.rule(this.withoutGame(), first, [...entries, entry]);
  }

  /** The next player builds, and so begins. */
  nextGame(): Promise<void> {
    const state = this.state.value;
    return this.rule(state, ((this.game?.first ?? 0) + 1) % state.names.length, []);
  }

  /** At the start of a game, back to the end of the one before. */
  async undo(): Promise<void> {
    const { first = 0, entries = [] } = this.game ?? {};
    if (entries.length) await this.rule(this.withoutGame(), first, entries.slice(0, -1));
    else if (this.state.value.games.length > 1) this.keep(this.withoutGame());
  }

  /** The names and rules stay, for the next time. */
  end(): void {
    this.keep({ ...this.state.value, games: [] });
  }

  score(seat: number): { wins: number; topples: number } {
    const count = (part: "winner" | "loser") =>
      this.state.value.games.filter(({ ruling }) => ruling[part] === seat).length;
    return { wins: count("winner"), topples: count("loser") };
  }

  private read(): EveningState {
    const kept = this.stored.get();
    const whole =
      Array.isArray(kept.names) &&
      Array.isArray(kept.games) &&
      kept.games.every((game) => game?.ruling?.asked);
    return whole ? kept : NO_EVENING;
  }

  private withoutGame(): EveningState {
    return { ...this.state.value, games: this.state.value.games.slice(0, -1) };
  }

  private async rule(before: EveningState, first: number, entries: string[]): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = true;
    try {
      const ruling = await this.ask({
        players: before.names.length,
        first,
        house_rules: before.house_rules,
        entries,
      });
      this.keep({
        ...before,
        games: [...before.games, { first, entries, ruling }],
      });
    } finally {
      this.busy.value = false;
    }
  }

  private keep(changed: EveningState): void {
    const state = { ...changed, since: Date.now() };
    this.stored.set(state);
    this.state.value = state;
  }
}
