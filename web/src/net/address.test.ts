import { expect, test } from "vitest";
import { PAGES } from "../protocol/constants";
import { addressOf, type PageName, readInvitation, routeOf, seatLink } from "./address";

const TOKEN = "abcDEF123_-abcDEF123_-abcDEF123-";

test.each([
  "ENXEMK",
  " enx emk\n",
  "E N X E M K",
  "ENX–EMK",
  "“ENXEMK”.",
  "*ENXEMK*",
  "_ENXEMK_",
  "\u200eEN\u200bX\u00adEMK\ufe0f\u2069",
  "ＥＮＸＥＭＫ",
  "Father wanted the code: ENXEMK, thanks",
  "Type the ENX EMK at the start page",
  "Vi er hjemme, koden er enxemk!",
  "http://127.0.0.1:8745/t/ENXEMK",
  "<https://other.example/t/enxemk>",
  "[12:03] FATHER: Join us (http://192.168.1.4:8745/t/ENXEMK).",
  "[table](https://a.example/t/ENXEMK/?utm_source=chat)",
  "https://out.example/?u=https%3A%2F%2Fa.example%2Ft%2FENXEMK&h=100%",
  "http://FATHER.example/enxemk",
  "a.example/t/ENX\u200bEMK",
])("%j is table ENXEMK", (copied) => {
  expect(readInvitation(copied)).toEqual({ code: "ENXEMK" });
});

test.each(["", " ", "..", "ENXEM", "ENXEMKA", "ENXEM0", "http://father.example/t/", "at the mat"])(
  "%j holds no code",
  (copied) => expect(readInvitation(copied)).toBeNull(),
);

test("a link keeps its game or its seat", () => {
  expect(readInvitation("See http://a.example/t/ENXEMK/games/12!")?.round).toBe(12);
  const link = seatLink("https://old.example/t/ENXEMK", TOKEN);
  expect(readInvitation(`mine: _${link}_`)).toEqual({ code: "ENXEMK", token: TOKEN });
});

test.each([
  ["/?from=chat", { page: "start" }],
  ["/replay/", { page: "replay" }],
  ["/enxemk", { page: "table", code: "ENXEMK" }],
  ["/T/ENXEMK/", { page: "table", code: "ENXEMK" }],
  ["/t/ENX%20EMK).", { page: "table", code: "ENXEMK" }],
  ["/t/ENXEMK%20see%20you", { page: "table", code: "ENXEMK" }],
  ["/t/ENXEMK/games/2", { page: "game", code: "ENXEMK", round: 2 }],
  [`/t/ENXEMK?a=1#seat=${TOKEN}`, { page: "table", code: "ENXEMK", token: TOKEN }],
  ["/owner", { page: "owner" }],
  ["/r/aB3_-x).", { page: "share", share: "aB3_-x" }],
  ["/r/aB3_-x/review", { page: "shareReview", share: "aB3_-x" }],
  ["/t/", { page: "not_found" }],
  ["/rules/father", { page: "not_found" }],
  ["/t/ENXEM", { page: "no_such_table" }],
  ["/t/%E0%A4%A", { page: "no_such_table" }],
])("the address %s", (address, route) => expect(routeOf(address)).toEqual({ code: "", ...route }));

test.each(Object.keys(PAGES) as PageName[])("the address of %s leads to it", (page) => {
  const parts = { code: "ENXEMK", round: 12, share: "aB3_-x", player: "0f3a", name: "2026-05-01" };
  const route = routeOf(addressOf(page, parts));
  expect([route.page, addressOf(page, route)]).toEqual([page, addressOf(page, parts)]);
});
