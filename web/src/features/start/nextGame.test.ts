import { expect, test } from "vitest";
import type { PlayerTables, Progress } from "../../protocol/types";
import { gameUnderWay, usualGame } from "./nextGame";

const TABLES = {
  lobby: { code: "lobby", stage: "lobby", games: [] },
  built: { code: "built", stage: "build", games: [] },
  going: { code: "going", stage: "play", games: [{ loser: null }] },
  hidden: { code: "hidden", stage: "play", games: [{ loser: null }] },
  fallen: { code: "fallen", stage: "play", games: [{ loser: 0 }] },
};

test.each([
  [[], null],
  [["lobby", "going"], "going"],
  [["built", "going"], "built"],
  [["fallen", "going"], null],
  [["hidden"], null],
] as [(keyof typeof TABLES)[], string | null][])("of %j, Play goes on with %s", (names, code) => {
  const tables = names.map((name) => TABLES[name]);
  expect(gameUnderWay({ tables, dismissed: ["hidden"] } as PlayerTables)).toBe(code);
});

const [ANN, BOT] = [{ player: "ann", gentle: true }, { bot: "medium" }];
const GENTLY = [{ player: "me", gentle: true }, BOT, BOT];

test.each([
  [
    [ANN, { bot: "vix" }],
    [ANN, { bot: "vix" }],
  ],
  [[ANN, { name: "Bo" }, BOT], GENTLY],
  [[ANN], GENTLY],
])("after a table of %j the usual game seats %j", (seats, wanted) => {
  const family = { settings: {}, seats };
  const progress = { player: { id: "ann" }, family, beaten: [], beaten_gently: [] };
  expect(usualGame(progress as unknown as Progress).seats).toEqual(wanted);
});
