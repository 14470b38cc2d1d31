import { expect, test, vi } from "vitest";
import { FakeTable, moved, roomOf, seatOf } from "../../testkit/table";
import { MEASURES } from "../protocol/constants";
import { feelOf } from "./turn";

test("the state is tested with no DOM", () => expect(typeof document).toBe("undefined"));

test.each([
  [true, roomOf()],
  [false, roomOf({ to_move: 1 })],
  [false, roomOf({ loser: 0 })],
  [false, roomOf({}, { stage: "build" })],
  [false, roomOf({}, { seats: [{ ...seatOf("Ann", "me"), stand_in: true }] })],
])("it is this screen's turn: %s", (mine, room) => {
  const table = new FakeTable();
  table.update(room);
  expect(table.session.myTurn.value).toBe(mine);
});

test("a big screen finishes a fall that a phone has left, unless the next game is on", () => {
  vi.useFakeTimers();
  const table = new FakeTable();
  const stage = () => table.session.room.value?.stage;
  for (const [leave, reached] of [
    [() => vi.advanceTimersByTime(7_000), "build"],
    [() => table.update(roomOf({}, { round: 2 })), "play"],
  ] as const) {
    table.update(roomOf({ loser: 0 }));
    table.frame({ phase: "over" });
    table.session.linger(7_000);
    table.update(roomOf({}, { stage: "build" }));
    table.frame();
    expect([table.session.game.value?.loser, table.session.phase.value]).toEqual([0, "over"]);
    leave();
    expect([stage(), table.session.game.value?.loser]).toEqual([reached, null]);
    expect(table.session.phase.value).toBe("choose");
  }
  vi.useRealTimers();
});

test("changed settings are remembered until the last is answered, or the connection is new", () => {
  const table = new FakeTable();
  const { session, receiver } = table;
  const welcome = { guest: "me", token: "", last_id: 0, version: 0, measures: MEASURES };
  for (const end of [
    (id: number) => receiver.message({ type: "done", id }),
    (id: number) => table.refuse(id, "bad_options"),
    () => receiver.message({ type: "welcome", ...welcome }),
  ]) {
    session.send({ type: "configure", settings: { games: 3 } });
    session.send({ type: "configure", settings: { timer: 60 } });
    table.update(roomOf());
    receiver.message({ type: "done", id: table.sent.length - 1 });
    expect(session.unansweredSettings).toEqual({ games: 3, timer: 60 });
    end(table.sent.length);
    expect(session.unansweredSettings).toEqual({});
  }
});

test("a hint holds only for its own position", () => {
  const table = new FakeTable();
  const advice = {
    type: "advice",
    position: "a",
    move: "",
    block: 0,
    parsed: moved("take", 0).parsed,
  } as const;
  table.update(roomOf({ position: "a" }));
  table.receiver.message(advice);
  expect(table.session.advice.value).toBe(advice);
  table.update(roomOf({ position: "b" }));
  table.receiver.message(advice);
  expect(table.session.advice.value).toBeNull();
});

test("a quiet command's refusal is not told", () => {
  const [table, refused] = [new FakeTable(), vi.fn()];
  table.session.listen({ refused });
  table.refuse(table.session.send({ type: "hold" }, true), "busy");
  table.refuse(table.session.send({ type: "hint" }), "no_hints");
  expect(refused.mock.calls).toEqual([["no_hints"]]);
});

test("a table that has gone back to what was stored says so, once", () => {
  const [table, failed] = [new FakeTable(), vi.fn()];
  table.session.listen({ failed });
  const told = [7, 7, 9, 8, 8, 9].map((number) => {
    table.receiver.message({ type: "update", number, events: [], room: roomOf() });
    return failed.mock.calls.length;
  });
  expect(told).toEqual([0, 0, 0, 1, 1, 1]);
  expect(failed).toHaveBeenCalledWith("went_back");
});

test("a new game forgets the old one's poses", () => {
  const table = new FakeTable();
  table.update(roomOf({ moves: 4 }));
  table.frame();
  table.update(roomOf({ moves: 5 }));
  expect(table.session.hasPoses.value).toBe(true);
  table.update(roomOf({ moves: 0 }));
  expect(table.session.hasPoses.value).toBe(false);
});

test("a block feels as the server's thresholds say", () => {
  const { session } = new FakeTable({ ...MEASURES, snug_from: 0.1, tight_from: 0.2 });
  const feels = [0.05, 0.15, 0.25].map((each) => feelOf(each, session.measures.value));
  expect(feels).toEqual(["loose", "snug", "tight"]);
});
