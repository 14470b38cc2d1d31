import { expect, test } from "vitest";
import { asked, memoryStorage } from "../../../testkit/table";
import type { RefereeLog, Ruling } from "../../protocol/types";
import { Evening } from "./evening";

async function slowReferee({ entries = [] }: RefereeLog): Promise<Ruling> {
  await new Promise((answer) => setTimeout(answer));
  if (entries.includes("wrong")) throw new Error("no match");
  const [loser, winner] = entries.includes("fell") ? [0, 1] : [null, null];
  return { to_move: 0, clockwise: true, skipped: null, asked: asked(), loser, winner } as Ruling;
}

async function begun() {
  const evening = new Evening(memoryStorage().entry("evening", {}), slowReferee);
  await evening.begin({ names: ["Ann", "Bo"], house_rules: [], timer: null });
  return evening;
}

test.each([
  ["R1 R2 W =G", [["R1", "R2", "W", "=G"]], false],
  ["R1 R2 undo", [["R1"]], false],
  ["none none fell fell next next", [["none", "fell"], []], false],
  ["R1 wrong", [["R1"]], false],
  ["R1 wrong R2", [["R1"]], true],
])("presses made before any ruling: %s", async (presses, games, dropped) => {
  const evening = await begun();
  const press = (each: string) =>
    each === "undo" ? evening.undo() : each === "next" ? evening.nextGame() : evening.enter(each);
  await Promise.allSettled(presses.split(" ").map(press));
  expect(evening.state.value.games.map(({ entries }) => entries)).toEqual(games);
  expect([evening.dropped.value, evening.waiting.value]).toEqual([dropped, []]);
});

test("a colour follows a Wild that is on its way, and a late ruling starts no ended evening", async () => {
  const evening = await begun();
  const entered = evening.enter("W");
  await Promise.resolve();
  expect(evening.naming).toBe(true);
  evening.end();
  await entered;
  expect(evening.game).toBeUndefined();
});
