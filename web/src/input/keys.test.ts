import { expect, test } from "vitest";
import { inputAt } from "../../testkit/input";
import { asked } from "../../testkit/table";
import type { GameView } from "../protocol/types";
import { pressKey } from "./keys";

function typed(keys: string, game: Partial<GameView> = {}, physics = true) {
  const { table, input } = inputAt(game, { physics });
  const actions = { open() {}, toggleSound() {}, sayTurn() {} };
  for (const key of keys.split(" ")) pressKey(input, actions, key);
  return table.sent;
}

test.each([
  ["arrowright t", 0],
  ["arrowleft t", 3],
  ["arrowup arrowup t", 2],
  ["arrowup arrowdown p", 3],
  ["t t", 0],
])("with steady hands, %j takes block %i", (keys, block) => {
  expect(typed(keys, {}, false)).toEqual([{ type: "take", block }]);
});

test.each([
  ["arrowright t", {}, [{ type: "tap", block: 0 }]],
  ["arrowright p p escape", {}, [{ type: "grip" }, { type: "hold" }, { type: "release" }]],
  ["1 c", { held: 0 }, [{ type: "stack", slot: "c" }]],
  ["a 5 3", { asked: asked({ naming: true }) }, [{ type: "name", colour: "G" }]],
  ["h t t", { to_move: 1 }, []],
])("what %j sends", (keys, game, sent) => expect(typed(keys, game)).toMatchObject(sent));
