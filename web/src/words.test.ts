import type { ReadonlySignal } from "@preact/signals-core";
import { expect, onTestFinished, test } from "vitest";
import { explain, LANGUAGES, type Language, language, languageFor, nameOf } from "./i18n/words";
import { RequestError } from "./net/host";

/** Every key and list entry, with the keys above it. */
const paths = (value: unknown, above = ""): string[] =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([key, each]) => paths(each, `${above}.${key}`))
    : [above];

const modules = import.meta.glob<{ words?: ReadonlySignal<object> }>(
  ["./features/*/words.ts", "./features/formats/*.ts", "!**/*.test.ts"],
  { eager: true },
);

function allWords(chosen: Language) {
  language.value = chosen;
  onTestFinished(() => {
    language.value = "en";
  });
  return Object.values(modules).map((each) => ({ ...each.words?.value, tags: "" }));
}

test("every language has every key and list entry", () => {
  const [first, ...others] = (Object.keys(LANGUAGES) as Language[]).map((each) =>
    paths(allWords(each)).sort(),
  );
  expect(String(first)).toContain(".keys.list.11.1");
  expect(others.length).toBeGreaterThan(0);
  for (const each of others) expect(each).toEqual(first);
});

test("no words name a command or a flag", () => {
  const all = JSON.stringify((Object.keys(LANGUAGES) as Language[]).map(allWords), (_, each) =>
    typeof each === "function" ? String(each) : each,
  );
  expect(all).toContain("Slett bord");
  expect(all.match(/stacko [a-z]+|make play|--[a-z]+/g)).toBeNull();
});

test("no words are the solver's or the simulation's", () => {
  const texts = (value: unknown): string[] =>
    typeof value === "object" && value
      ? Object.values(value).flatMap(texts)
      : [String(value).replace(/\$\{.*?\}/g, "")];
  const all = texts((Object.keys(LANGUAGES) as Language[]).map(allWords)).join("\n");
  expect(all).toContain("a sure win");
  expect(all.match(/physics|fysikk|proved|bevist|forced win|best play/gi)).toBeNull();
});

test.each([
  [["", "nb-NO"], "Norsk"],
  [["nn"], "Norsk"],
  [["de-DE", "NO"], "Norsk"],
  [["de-DE"], "English"],
  [["en", "nb"], "English"],
])("%j is served in %s", (wanted, name) =>
  expect(LANGUAGES[languageFor(wanted)].language).toBe(name),
);

test.each([
  ["too_high", "Too high"],
  ["constructor", "That did not work"],
  [new RequestError("damaged_record", 3), "move 3 is wrong"],
  [new RequestError("damaged_progress", null, "puzzle.2"), "damaged at puzzle.2"],
])("%s is explained", (error, text) => expect(explain(error)).toContain(text));

test.each([
  ["en", ["Ann", "", "Player 1"], ["Ann", "Player 2", "Player 1"]],
  ["en", ["Player 2", ""], ["Player 2 (seat 1)", "Player 2"]],
  ["en", ["", "player  1"], ["Player 1", "player  1 (seat 2)"]],
  ["nb", ["Spiller 2", ""], ["Spiller 2 (plass 1)", "Spiller 2"]],
] as const)("no two seats read alike: %#", (chosen, names, labels) => {
  language.value = chosen;
  onTestFinished(() => {
    language.value = "en";
  });
  const players = names.map((name) => ({ name }));
  expect(players.map((_, seat) => nameOf(players, seat))).toEqual(labels);
});
