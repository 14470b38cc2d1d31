import { expect, test, vi } from "vitest";
import { memoryStorage, roomOf, seatOf } from "../../testkit/table";
import { BrowserStorage } from "../platform/storage";
import { Visits } from "../platform/visits";
import { loadPreferences } from "./preferences";
import { Bests } from "./progress/bests";

/** As commit ab7e813 wrote them. */
const RELEASED = {
  "stacko.language": '"nb"',
  "stacko.muted": "true",
  "stacko.picture": '"fast"',
  "stacko.flat": "true",
  "stacko.lesson": '"over"',
  "stacko.name": '"Åse"',
  "stacko.explained": '"SW"',
  "stacko.tables": '{"ENXEMK":{"token":"abc","seen":1700000000000}}',
  "stacko.best.physics.any": "4",
  "stacko.best.steady.mercy.symbols.any": "19",
  "stacko.best.steady.mercy.symbols.2026-01-02": "19",
};

test("what a released page stored is read whole, and left as it is", () => {
  const items = { ...RELEASED };
  const storage = memoryStorage(items);
  const { name, explained, family: _, evening: __, mix: ___, ...chosen } = loadPreferences(storage);
  expect(JSON.parse(JSON.stringify(chosen))).toEqual({
    hurry: false,
    flatPuzzles: false,
    aloud: false,
    language: "nb",
    muted: true,
    picture: "fast",
    flat: true,
    lesson: "over",
  });
  expect([name.get(), explained.get()]).toEqual(["Åse", "SW"]);
  expect(new Visits(storage).tokenFor("ENXEMK")).toBe("abc");
  const bests = new Bests(storage);
  expect(bests.under({ physics: true, house_rules: [] }, null)).toBe(4);
  expect(bests.under({ physics: false, house_rules: ["symbols", "mercy"] }, "2026-01-02")).toBe(19);
  expect(items).toEqual(RELEASED);
});

test("the same things are stored under the same keys", () => {
  vi.setSystemTime(1_700_000_000_000);
  const items = {};
  const storage = memoryStorage(items);
  const { language, muted, picture, flat, lesson, name, explained } = loadPreferences(storage);
  [language.value, muted.value, picture.value, flat.value, lesson.value] = [
    "nb",
    true,
    "fast",
    true,
    "over",
  ];
  name.set("Åse");
  explained.set("SW");
  new Visits(storage).note("ENXEMK", "abc");
  const [bests, seats] = [new Bests(storage), [seatOf("", "me")]];
  bests.note(roomOf({ stacked: 4 }, { seats }), [0]);
  const daily = roomOf({ stacked: 19 }, { seats, daily: "2026-01-02" });
  Object.assign(daily.settings, { physics: false, house_rules: ["symbols", "mercy"] });
  bests.note(daily, [0]);
  expect(items).toEqual({ ...RELEASED, "stacko.beaten": '"ENXEMK 1"' });
});

test("the page goes on where storage is forbidden or holds nonsense", () => {
  const { name } = loadPreferences(
    new BrowserStorage(() => {
      throw new Error("forbidden");
    }),
  );
  name.set("Bo");
  expect(name.get()).toBe("Bo");
  const { muted, lesson } = loadPreferences(
    memoryStorage({ "stacko.muted": '"yes"', "stacko.lesson": "{" }),
  );
  expect([muted.value, lesson.value]).toEqual([false, "test"]);
});
