import { beforeEach, expect, test, vi } from "vitest";
import { asked, FakeTable, memoryStorage, moved, roomOf } from "../../../testkit/table";
import { Notices } from "../../state/notices";
import { loadPreferences } from "../../state/preferences";
import { Announcer } from "./announcer";

const [SKIP, REVERSE, DRAW_TWO, WILD] = [3, 4, 5, 6];

beforeEach(() => void vi.useFakeTimers());

function listening(explained = "DRSW") {
  const [table, notices] = [new FakeTable(), new Notices()];
  const storage = memoryStorage({ "stacko.explained": JSON.stringify(explained) });
  table.session.listen(new Announcer(table.session, notices, loadPreferences(storage).explained));
  const shown = () => [notices.shown.value?.text, notices.shown.value?.detail].join(" ").trim();
  return { table, shown, spoken: () => notices.spoken.value.map(({ text }) => text.trim()) };
}

test.each([
  ["Bo is skipped!", { to_move: 2 }, moved("stack", SKIP, { skipped: 1 })],
  ["You are skipped!", { to_move: 1 }, moved("stack", SKIP, { seat: 2, skipped: 0 })],
  ["When you play alone, it is still your turn.", { players: 1 }, moved("stack", SKIP)],
  ["Reverse! Play goes anticlockwise.", { clockwise: false }, moved("stack", REVERSE)],
  ["Bo must take two red numbers!", { to_move: 1 }, moved("stack", DRAW_TWO)],
  ["Wild! You name a colour.", {}, moved("stack", WILD)],
  ["Ann named green.", {}, moved("name", WILD)],
  ["", {}, moved("take", SKIP)],
])("the card says %j", (card, game, move) => {
  const { table, shown } = listening();
  table.update(roomOf(game), move);
  expect(shown()).toBe(card);
});

test.each([
  [DRAW_TWO, true, "This Draw Two does not count! No match is safe, so any block may be taken."],
  [SKIP, true, "Bo is skipped! No match is safe, so any block may be taken."],
  [DRAW_TWO, false, "This Draw Two does not count! Nothing matches, so any block may be taken."],
])("a card agrees with the prompt when the demand is dropped: %#", (block, mercy, card) => {
  const { table, shown, spoken } = listening("");
  const room = roomOf({ demand_dropped: true, to_move: 2 });
  if (mercy) room.settings.house_rules = ["mercy"];
  table.update(room, moved("stack", block, { skipped: block === SKIP ? 1 : null }));
  expect([shown(), spoken().at(-1)]).toEqual([card, "Cy’s turn. Free choice: take any block."]);
});

test("an explanation outlasts the next moves and a refusal, and is given once", () => {
  const { table, shown } = listening("");
  const rule = "The next player misses a turn. The one after must match this colour.";
  table.update(roomOf(), moved("stack", SKIP, { skipped: 1 }));
  expect(shown()).toBe(`Bo is skipped! ${rule}`);
  table.update(roomOf(), moved("take", REVERSE), moved("stack", REVERSE));
  expect(shown()).toBe(`Skip ${rule}`);
  table.refuse(1, "too_high");
  expect(shown()).toContain("Too high");
  vi.advanceTimersToNextTimer();
  expect(shown()).toBe(`Skip ${rule}`);
  vi.advanceTimersToNextTimer();
  expect(shown()).toContain("Reverse!");
  vi.runAllTimers();
  table.update(roomOf(), moved("stack", SKIP, { skipped: 1 }));
  expect(shown()).toBe("Bo is skipped!");
});

test("a block that is no match is refused with what is asked", () => {
  const { table, shown } = listening();
  table.update(roomOf({ asked: asked({ colour: "R", face: "1" }) }));
  table.refuse(1, "no_match");
  expect(shown()).toBe("That block is not a match. Take red or a 1.");
});

test.each([
  ["Try the blue 3 in the gold ring.", "take", 2],
  ["Try slot A.", "stack", null],
  ["Try green.", "name", null],
] as const)("a hint says %j", (text, kind, block) => {
  const { table, shown } = listening();
  table.update(roomOf({ position: "a" }));
  table.receiver.message({
    type: "advice",
    position: "a",
    move: "",
    block,
    parsed: moved(kind, 0).parsed,
  });
  expect(shown()).toBe(text);
});

test.each([
  ["Your turn. Take any block.", {}],
  ["Your turn. Take red.", { asked: asked({ colour: "R" }) }],
  ["Your turn. Take a red number: 1\u00a0of\u00a02.", { asked: asked({ colour: "R", owed: 2 }) }],
  ["Your turn. Take a red number: 2\u00a0of\u00a02.", { asked: asked({ colour: "R", owed: 1 }) }],
  ["Your turn. Name a colour.", { asked: asked({ naming: true }) }],
  [
    "Your turn. Take any block. Cy set the trap! Time for a last stand.",
    { trapped: true, previous: 2 },
  ],
  ["Your turn. Stack the red 1 on top.", { trapped: true, held: 0, matches: [] }],
  ["Cy wins! You knocked it over! No match was safe.", { trapped: true, loser: 0, winner: 2 }],
  ["You knocked it over! You stacked 1 block.", { players: 1, loser: 0, stacked: 2, stood_in: 1 }],
])("the turn is told as %j", (text, game) => {
  const { table, spoken } = listening();
  table.update(roomOf(game));
  expect(spoken().at(-1)).toBe(text);
});

test.each([
  ["engine_fault", "open", "Something went wrong, so the tower is back as it stood. Try again."],
  ["server_busy", "open", "Stacko is busy. Try again soon."],
  ["server_busy", "connecting", ""],
  ["replaced", "open", ""],
] as const)("%s with no command, while %s, shows %j", (code, state, text) => {
  const { table, shown } = listening();
  table.state.value = state;
  table.refuse(null, code);
  expect(shown()).toBe(text);
});

test.each([
  [0, "The tower came along, so the block went back. Tap it out, or try another."],
  [1, ""],
])("a stopped pull is explained to the one who pulled: seat %i", (to_move, card) => {
  const { table, shown } = listening();
  table.update(roomOf({ to_move }));
  table.update(roomOf({ to_move, stopped: "tower_follows" }));
  expect(shown()).toBe(card);
});

test("a level that gave way is spoken of once", () => {
  const { table, spoken } = listening();
  for (const gave_way of [false, true, true]) table.update(roomOf({ loser: 0, gave_way }));
  expect(spoken().filter((line) => line.includes("gave way"))).toHaveLength(1);
});

test("a block that its level cannot spare is never called loose", () => {
  const { table, spoken } = listening();
  const room = roomOf({ fatal: [0], feels: { 0: "loose" } });
  table.update(room, { type: "felt", seat: 0, block: 0, feel: "loose" });
  expect(spoken()[0]).toBe("The red 1: It would fall.");
});
