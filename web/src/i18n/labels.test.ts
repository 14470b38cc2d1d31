import { expect, test } from "vitest";
import { seatLabel } from "./labels";
import english from "./languages/en";
import norwegian from "./languages/nb";

test.each([
  [english, ["Ann", "", "Player 1"], ["Ann", "Player 2", "Player 1"]],
  [english, ["Player 2", ""], ["Player 2 (seat 1)", "Player 2"]],
  [english, ["", "player  1"], ["Player 1", "player  1 (seat 2)"]],
  [norwegian, ["Spiller 2", ""], ["Spiller 2 (plass 1)", "Spiller 2"]],
])("no two seats read alike: %#", (words, names, labels) => {
  const players = names.map((name) => ({ name }));
  expect(players.map((_, seat) => seatLabel(players, seat, words))).toEqual(labels);
});
