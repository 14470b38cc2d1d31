import { expect, test } from "vitest";
import { inputAt } from "../../testkit/input";
import { asked, moved } from "../../testkit/table";
import type { GameView } from "../protocol/types";
import { pressKey } from "./keys";

function typed(keys: string, game: Partial<GameView> = {}, physics = true) {
  const { table, input } = inputAt(game, { physics });
  const actions = { open() {}, toggleSound() {}, sayTurn() {} };
  const answers: Record<string, () => void> = {
    "(block)": () => table.hint(3),
    "(slot)": () => table.hint(null, moved("stack", 0).parsed),
    "(colour)": () => table.hint(null, moved("name", 0).parsed),
    "(no)": () => table.refuse(1, "no_hints"),
  };
  for (const key of keys.split(" ")) (answers[key] ?? (() => pressKey(input, actions, key)))();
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

test.each([
  ["arrowright t", [0], 2],
  ["arrowleft t", [3], 2],
  ["t t", [0, 2], 3],
  ["arrowright t", [0, 2, 3], 0],
])("%j, where %j cannot be spared, starts on block %i", (keys, fatal, block) => {
  expect(typed(keys, { fatal })).toMatchObject([{ type: "tap", block }]);
});

test.each([
  ["arrowright h (block) t", {}, [{ type: "tap", block: 3 }]],
  ["arrowright h enter (block)", {}, [{ type: "tap", block: 3 }]],
  ["h p (block)", {}, [{ type: "grip", block: 3 }]],
  ["h enter (slot)", { held: 0 }, [{ type: "stack", slot: "a" }]],
  ["h enter (colour)", { asked: asked({ naming: true }) }, [{ type: "name", colour: "G" }]],
  ["h enter arrowright (block)", {}, []],
  ["arrowright h t (no) t", {}, [{ type: "tap", block: 0 }]],
])("a key after H acts on the hint: %j", (keys, game, sent) => {
  expect(typed(keys, game)).toMatchObject([{ type: "hint" }, ...sent]);
});
