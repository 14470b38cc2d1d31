import { expect, test } from "vitest";
import { roomOf, seatOf } from "../../../testkit/table";
import { faultOf } from "../../state/blockSets";
import { checkedFamily, familyAt, familyWith, packFamily, seatsFor, unpackFamily } from "./family";

const room = roomOf(
  {},
  { seats: [seatOf("Bo", "bo"), seatOf("Åse 🎈", "me"), { ...seatOf("Pip", null), bot: "hard" }] },
);
room.settings = { ...room.settings, first: 2, house_rules: ["mercy"], blocks: ["R1", "W"] };

test("a link carries every name and setting", () => {
  const packed = packFamily(familyAt(room));
  expect(packed).toMatch(/^[\w-]+$/);
  expect(unpackFamily(packed)).toEqual(familyAt(room));
  expect([unpackFamily(packed.slice(0, -9)), unpackFamily("")]).toEqual([null, null]);
});

test("a browser remembers its own players and the bots, and who of them goes first", () => {
  const { seats, settings } = familyAt(room, "me");
  expect([seats.map(({ name }) => name), settings.first]).toEqual([["Åse 🎈", "Pip"], 1]);
});

test("a Party from before there were twists gets them, unless they have been turned off", () => {
  const dealt = (more: object) => {
    const settings = { house_rules: ["mercy"], games: 3, ...more };
    const { twists, finale } = checkedFamily({ settings, seats: [] })?.settings ?? {};
    return [twists?.length, finale];
  };
  expect(dealt({})).toEqual([8, true]);
  expect(dealt({ twists: ["ice", "new"], finale: false })).toEqual([1, false]);
  expect(dealt({ games: 1 })).toEqual([0, false]);
});

test("what this release does not know is left out", () => {
  const settings = {
    house_rules: ["mercy", "new"],
    games: 99,
    first: 4,
    blocks: "new",
    start: true,
  };
  const family = checkedFamily({ settings, seats: [null, { name: 4, bot: "new" }] });
  expect(family?.settings).toEqual({ ...roomOf().settings, house_rules: ["mercy"] });
  expect(family?.seats.map(({ name, bot }) => [name, bot])).toEqual([
    ["", null],
    ["", null],
  ]);
});

test.each([
  [[2, 3], "tooFew"],
  [[3, 3], null],
  [[90, 91], "tooMany"],
  [[9, 1.5], "notWhole"],
  [[9, Number.NaN], "notWhole"],
])("a mix of %j is %s", (counts, fault) => expect(faultOf(counts)).toBe(fault));

const card = (id: string, name: string) =>
  ({ id, name, character: "fox", colour: "sky", hat: "none", scene: "home" }) as const;
const [ann, bo, nameless] = [card("a", "Ann"), card("b", "Bo"), card("n", "")];

test.each([
  ["a seat stays with its player, whatever they are called now", [ann, bo], ["b", "a"]],
  ["another device's player is a guest, and a namesake gets the seat", [ann], [null, "a"]],
  ["a first game gives the first seat to whoever is playing", [], ["me", null]],
  ["and so does a player with no name", [nameless], ["me", null]],
  ["but not one with another name", [card("c", "Cy")], [null, null]],
])("%s", (_, held, players) => {
  const seats = [{ name: "Bobby", player: "b" }, { name: "Ann" }];
  expect(seatsFor(seats, held, held[0] ?? null).map(({ player }) => player)).toEqual(players);
});

test("a mix chosen for a game alone is remembered, and the family keeps its players and rules", () => {
  const [family, alone, blocks] = [familyAt(room), roomOf(), ["G2", "W"]];
  const { seats, settings } = familyWith(family, alone, { blocks, first: 0 });
  expect([seats, settings]).toEqual([family.seats, { ...family.settings, blocks }]);
  expect(checkedFamily(familyWith(null, alone, { blocks }))?.settings.blocks).toEqual(blocks);
});
