import { expect, test } from "vitest";
import { memoryStorage } from "../../testkit/table";
import { BrowserStorage } from "../platform/storage";
import { Visits } from "../platform/visits";
import { loadPreferences } from "./preferences";

/** As commit ab7e813 wrote them. */
const RELEASED = {
  "stacko.language": '"nb"',
  "stacko.muted": "true",
  "stacko.picture": '"fast"',
  "stacko.flat": "true",
  "stacko.lesson": '"over"',
  "stacko.explained": '"SW"',
  "stacko.tables": '{"ENXEMK":{"token":"abc","seen":1700000000000}}',
};

test("what a released page stored is read whole, and left as it is", () => {
  const items = { ...RELEASED };
  const storage = memoryStorage(items);
  const { explained, ...chosen } = loadPreferences(storage);
  expect(JSON.parse(JSON.stringify(chosen))).toMatchObject({
    hurry: false,
    keepOffered: 0,
    flatPuzzles: false,
    aloud: false,
    language: "nb",
    muted: true,
    picture: "fast",
    flat: true,
    lesson: "over",
  });
  expect(explained.get()).toBe("SW");
  expect(new Visits(storage).tokenFor("ENXEMK")).toBe("abc");
  expect(items).toEqual(RELEASED);
});

test("the same things are stored under the same keys", () => {
  const items = {};
  const storage = memoryStorage(items);
  const { language, muted, picture, flat, lesson, explained } = loadPreferences(storage);
  [language.value, muted.value, picture.value, flat.value, lesson.value] = [
    "nb",
    true,
    "fast",
    true,
    "over",
  ];
  explained.set("SW");
  new Visits(storage).note("ENXEMK", "abc");
  expect(items).toEqual({ ...RELEASED, "stacko.tables": '{"ENXEMK":{"token":"abc"}}' });
});

test("the page goes on where storage is forbidden or holds nonsense", () => {
  const { explained } = loadPreferences(
    new BrowserStorage(() => {
      throw new Error("forbidden");
    }),
  );
  explained.set("W");
  expect(explained.get()).toBe("W");
  const { muted, lesson } = loadPreferences(
    memoryStorage({ "stacko.muted": '"yes"', "stacko.lesson": "{" }),
  );
  expect([muted.value, lesson.value]).toEqual([false, "test"]);
});
