// Which game a player most likely wants.

import type { PlayerTables, Progress, TableOptions } from "../../protocol/types";
import { playsGently } from "../../state/progress/bests";
import { ME } from "../../state/progress/players";

/** The code of their latest game, if it is unfinished. One that they left for another is not offered. */
export function gameUnderWay({ tables, dismissed }: PlayerTables): string | null {
  const latest = tables.find(({ stage }) => stage !== "lobby");
  if (!latest || dismissed.includes(latest.code)) return null;
  return latest.stage === "build" || latest.games.at(-1)?.loser === null ? latest.code : null;
}

export const againstBots = (progress: Progress | null): TableOptions => ({
  start: true,
  seats: [{ ...ME, gentle: playsGently(progress) }, { bot: "medium" }, { bot: "medium" }],
});

/** The table that they last set up, if it had only them and bots. */
export function usualGame(progress: Progress | null): TableOptions {
  const { settings, seats = [] } = progress?.family ?? {};
  const people = seats.filter(({ bot }) => !bot);
  const theirs = people.length === 1 && people[0]?.player === progress?.player.id;
  return theirs && seats.length > 1 ? { ...settings, seats, start: true } : againstBots(progress);
}
