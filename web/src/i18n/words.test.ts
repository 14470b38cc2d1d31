import { expect, test } from "vitest";
import { RequestError } from "../net/host";
import { explain, languages, wordsFor } from "./words";

/** Every key and list entry, with the keys above it. */
const paths = (value: unknown, above = ""): string[] =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, each]) => paths(each, `${above}.${key}`))
    : [above];

test("every language has every key and list entry", () => {
  const [english, ...all] = [wordsFor(["en"]), ...languages].map((each) =>
    paths({ ...each, tags: "" }).sort(),
  );
  expect(english).toContain(".keys.list.11.1");
  expect(all.length).toBeGreaterThan(1);
  for (const each of all) expect(each).toEqual(english);
});

test("no words name a command or a flag", () => {
  const all = JSON.stringify(languages, (_, each) =>
    typeof each === "function" ? String(each) : each,
  );
  expect(all).toContain("Slett bord");
  expect(all.match(/stacko [a-z]+|make play|--[a-z]+/g)).toBeNull();
});

test.each([
  [["", "nb-NO"], "Norsk"],
  [["nn"], "Norsk"],
  [["de-DE", "NO"], "Norsk"],
  [["de-DE"], "English"],
  [["en", "nb"], "English"],
])("%j is served in %s", (wanted, language) => expect(wordsFor(wanted).language).toBe(language));

test.each([
  ["too_high", "Too high"],
  ["constructor", "That did not work"],
  [new RequestError("damaged_record", 3), "move 3 is wrong"],
])("%s is explained", (error, text) => expect(explain(error)).toContain(text));
