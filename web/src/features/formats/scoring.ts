import type { GameView, RoomView, Settings } from "../../protocol/types";
import type { InGame } from "../../state/session";

/** What the page says of a scoring, and how its preset looks. `single` is the plain case. */
export interface Scoring {
  /** The preset's name, and a line about it. */
  name(): string[];
  pictures: string[];
  preset: Partial<Settings>;
  /** At a table that has this scoring: are these the preset's terms? */
  isPreset(settings: Settings): boolean;
  /** What to say of settings that are not at a table yet. Empty if they do not ask for it. */
  describe(settings: Settings): string;
  losesPoints(room: RoomView, change: Partial<Settings>): boolean;
  /** How far the table has got, if there is more to it than one game. */
  goal(room: RoomView, best: number): string;
  verdict(at: InGame): Verdict;
  /** The result's last line. */
  summary(game: GameView, best: number): string;
  /** The button that plays on. */
  again(room: RoomView): string;
}

export interface Verdict {
  title: string;
  text: string;
  won: boolean;
  /** Whose face goes with it. */
  seat: number | null;
}
