import { expect, test } from "vitest";
import { apiOf, memoryStorage } from "../../../testkit/table";
import { RequestError } from "../../net/host";
import type { BrowserKeys } from "../../protocol/types";
import { moveProgressToHost } from "./moveToHost";

/** A host that takes all but `puzzle.2` and the table T0, until it has been sent `most` batches. */
function browserWith(items: Record<string, string>, most = 99) {
  const [batches, made]: [Required<BrowserKeys>[], object[]] = [[], []];
  const api = apiOf(async ({ method, path, body }) => {
    if (path === "/api/server") return { store: "s" };
    if (path === "/api/players") return { players: made };
    if (method === "POST" && path.startsWith("/api/players?"))
      return made[made.push({ id: "a", name: "" }) - 1] ?? {};
    if (!path.endsWith("/browser")) return {};
    if (batches.length === most) throw new RequestError("offline");
    const { keys, tables } = JSON.parse(String(body));
    batches.push({ keys, tables });
    const given = [...Object.keys(keys), ...Object.keys(tables).map((code) => `table.${code}`)];
    return { taken: given.filter((key) => key !== "puzzle.2" && key !== "table.T0") };
  });
  const storage = memoryStorage(items);
  return { batches, made, move: () => moveProgressToHost(api, storage, (work) => work()) };
}

const released = (): Record<string, string> => ({
  "stacko.name": '"Åse"',
  "stacko.puzzle.1": "2",
  "stacko.puzzle.2": "{",
  "stacko.day.2026-05-01": '{"code":"T59"}',
  "stacko.tables": JSON.stringify(
    Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`T${at}`, { token: "t", seen: 1 }])),
  ),
});

test("only what the host has taken is removed, and the rest is not offered again", async () => {
  const items = released();
  const { batches, move } = browserWith(items);
  await move();
  await move();
  expect(
    batches.map(({ keys, tables }) => [Object.keys(keys), Object.keys(tables).length]),
  ).toEqual([
    [["puzzle.1", "puzzle.2"], 50],
    [["day.2026-05-01"], 10],
  ]);
  expect(Object.keys(items)).toEqual(["stacko.puzzle.2", "stacko.tables", "stacko.offered"]);
  const { T0, T1 } = JSON.parse(items["stacko.tables"] ?? "");
  expect([T0, T1]).toEqual([{ token: "t", seen: 1 }, { token: "t" }]);
});

test("a move that is cut short loses nothing, and makes no second player", async () => {
  const items = released();
  const { made, move } = browserWith(items, 0);
  for (const _ of [1, 2]) await expect(move()).rejects.toThrow("offline");
  expect([items, made.length]).toEqual([released(), 1]);
});
