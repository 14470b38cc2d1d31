// This device's players, and which of them is playing. The host keeps all that they have earned.

import { batch, computed, signal } from "@preact/signals-core";
import type { Api } from "../../net/api";
import { asRequestError, RequestError } from "../../net/host";
import type { BrowserStorage } from "../../platform/storage";
import { PLAYERS_PER_DEVICE } from "../../protocol/constants";
import type { PlayerCard, PlayerChange, Progress, SeatOptions } from "../../protocol/types";
import { today } from "./days";

/** Stands for whoever is playing, who may not have been made yet. */
export const ME: SeatOptions = { player: "me" };

/** After these, play goes on as a guest. */
const NO_ROOM = ["too_many_players", "server_full"];

export class Players {
  readonly all = signal<PlayerCard[]>([]);
  /** Of whoever is playing. */
  readonly progress = signal<Progress | null>(null);
  readonly cookiesRefused = signal(false);
  readonly current = computed(() => this.progress.value?.player ?? null);
  readonly undecided = computed(() => this.all.value.length > 0 && !this.current.value);
  readonly hasRoom = computed(
    () => !this.cookiesRefused.value && this.all.value.length < PLAYERS_PER_DEVICE,
  );
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly api: Api,
    /** The choice lasts for as long as the tab. */
    private readonly tab: BrowserStorage,
    private readonly complain: (error: unknown) => void,
  ) {}

  holds(id: string | null): boolean {
    return this.all.value.some((each) => each.id === id);
  }

  /** With no answer, what was last known stands. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read()).catch(() => {});
  }

  choose(id: string): Promise<void> {
    return this.inTurn(() => this.read(id));
  }

  /** Whoever is playing, made now if the device has nobody. Null is a guest. */
  ensure(look: PlayerChange = {}): Promise<PlayerCard | null> {
    return this.inTurn(async () => {
      if (this.all.value.length || this.cookiesRefused.value) return this.current.value;
      await this.make(look, true).catch((error) => {
        if (NO_ROOM.includes(asRequestError(error).code)) this.complain(error);
        else if (!this.cookiesRefused.value) throw error;
      });
      return this.current.value;
    });
  }

  /** The device's player of that name, or else whoever is playing, who takes the name. */
  async named(name: string, look?: PlayerChange): Promise<PlayerCard | null> {
    const player = await this.ensure(look);
    if (!player || player.name === name || !name) return player;
    const namesake = this.all.value.find((each) => each.name === name);
    await (namesake ? this.choose(namesake.id) : this.change(player.id, { name }));
    return this.current.value;
  }

  add(wanted: PlayerChange): Promise<PlayerCard> {
    return this.inTurn(() => this.make(wanted, false));
  }

  change(id: string, change: PlayerChange): Promise<Progress> {
    return this.inTurn(() => this.write(id, change));
  }

  /** In the background. `change` sees what earlier changes have done. A guest keeps nothing. */
  keep(change: (progress: Progress) => PlayerChange, id?: string): void {
    this.inTurn(async () => {
      const progress = this.progress.value;
      if (progress) await this.write(id ?? progress.player.id, change(progress));
    }).catch(this.complain);
  }

  private async make(wanted: PlayerChange, first: boolean): Promise<PlayerCard> {
    const made = await this.api.makePlayer(wanted, first);
    await this.read();
    this.cookiesRefused.value = !this.holds(made.id);
    if (this.cookiesRefused.value) throw new RequestError("no_such_player");
    return made;
  }

  private async read(wanted = this.tab.read("player", "")): Promise<void> {
    const { players } = await this.api.listPlayers();
    const chosen = players.length === 1 ? players[0] : players.find(({ id }) => id === wanted);
    const progress = chosen ? await this.api.progressOf(chosen.id, today()) : null;
    if (chosen) this.tab.write("player", chosen.id);
    batch(() => {
      this.all.value = players;
      this.progress.value = progress;
    });
  }

  private async write(id: string, change: PlayerChange): Promise<Progress> {
    const progress = await this.api.changePlayer(id, today(), change);
    this.all.value = this.all.value.map((each) => (each.id === id ? progress.player : each));
    if (this.current.value?.id === id) this.progress.value = progress;
    return progress;
  }

  /** One at a time, so that an old answer never replaces a newer one. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const answer = this.last.then(work);
    this.last = answer.catch(() => {});
    return answer;
  }
}
