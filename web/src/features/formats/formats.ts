// Ways to play. Nothing outside this folder asks which one a table has.

import type { FormatView, Replay, RoomView, Settings, TableOptions } from "../../protocol/types";
import { match } from "./match";
import type { Scoring } from "./scoring";
import { single } from "./single";
import { together } from "./together";
import { trial } from "./trial";

/** In the order of the lobby's presets. Where settings ask for two, the later one has the table. */
export const SCORINGS = { single, match, together };
const ALL: Record<FormatView["scoring"], Scoring> = { ...SCORINGS, trial };

export const scoringOf = ({ format }: RoomView): Scoring => ALL[format.scoring];

export const presetOf = (room: RoomView): Scoring | null =>
  scoringOf(room).isPreset(room.settings) ? scoringOf(room) : null;

export const describeScoring = (settings: Settings): string =>
  Object.values(SCORINGS).reduce((said, each) => each.describe(settings) || said, "");

/** The options for a table that plays on in the spirit of a recorded game. */
export const scoringLike = ({ cooperative }: Replay): TableOptions => ({ together: cooperative });
