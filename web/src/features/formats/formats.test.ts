import { expect, test } from "vitest";
import { FakeTable, roomOf } from "../../../testkit/table";
import type { FormatView, GameView, RoomView } from "../../protocol/types";
import { difference } from "../settings/change";
import { scoringOf } from "./formats";
import { match } from "./match";
import { single } from "./single";
import { together } from "./together";

const line = (seat: number, place: number) => ({ seat, place, points: 3, last: 3, stacked: 1 });

function fallen(scoring: FormatView["scoring"], more: Partial<RoomView> = {}) {
  const room = roomOf({ loser: 0, winner: 2 }, more);
  room.format.scoring = scoring;
  return { session: new FakeTable().session, room, game: room.game as GameView };
}

test.each([
  ["single", null, "Cy wins!", "Ann knocked it over!", 2],
  [
    "match",
    { played: 1, over: false, standings: [line(1, 1)] },
    "Cy wins!",
    "Ann knocked it over!",
    2,
  ],
  [
    "match",
    { played: 3, over: true, standings: [line(1, 1), line(2, 1), line(0, 3)] },
    "Bo and Cy are the champions!",
    "Ann knocked it over!",
    1,
  ],
  ["together", null, "3 levels high!", "You built it together.", null],
] as [FormatView["scoring"], RoomView["match"], string, string, number | null][])(
  "the verdict in %s, with %j",
  (scoring, standings, title, text, seat) => {
    const at = fallen(scoring, { match: standings });
    expect(scoringOf(at.room).verdict(at)).toEqual({ title, text, seat, won: true });
  },
);

test.each([
  [1, single.preset, true],
  [1, together.preset, true],
  [1, { games: 5 }, true],
  [1, match.preset, false],
  [1, { timer: 30, games: 3 }, false],
  [0, single.preset, false],
])("after %i games of a match, %j loses points: %s", (played, chosen, loses) => {
  const { room } = fallen("match", {
    match: { played, over: false, standings: [], tallest: [], started: 0 },
  });
  Object.assign(room.settings, match.preset);
  expect(scoringOf(room).losesPoints(room, difference(room.settings, chosen))).toBe(loses);
});

test("a preset sends only what it changes", () => {
  expect(difference(roomOf().settings, together.preset)).toEqual({
    house_rules: ["mercy"],
    together: true,
  });
});
