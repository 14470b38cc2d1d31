// The first release kept progress in the browser. This gives it to a player, with no press.

import type { Api } from "../../net/api";
import { asRequestError } from "../../net/host";
import type { BrowserStorage } from "../../platform/storage";
import type { BrowserVisit, PlayerChange } from "../../protocol/types";
import { today } from "../../state/progress/days";
import { checkedFamily } from "../settings/family";

const SCORE = /^(best|together|day|par|puzzle|beaten)\./;
const CHOICES = ["name", "family"];
const [KEYS_AT_A_TIME, TABLES_AT_A_TIME] = [500, 50];
/** The host will never take these, so asking again is no use. */
const UNSOUND = /^(bad_|name_too_long|too_many_mixes)/;

type Tables = Record<string, Partial<BrowserVisit> | null>;

/** A key is removed once the host has it. The seats' tokens stay. */
export async function moveProgressToHost(
  api: Api,
  storage: BrowserStorage,
  inOneTab: (work: () => Promise<void>) => Promise<void>,
): Promise<void> {
  if (!leftIn(storage)) return;
  const { store } = await api.describeServer();
  // What this store has turned down is kept for another, and is not offered to this one again.
  const isNew = () => leftIn(storage) && storage.read("offered", "") !== store + leftIn(storage);
  if (!isNew()) return;
  await inOneTab(async () => {
    if (!isNew()) return;
    const id = await playerFor(api, storage.read("name", ""));
    await moveScores(api, storage, id);
    await moveChoices(api, storage, id);
    storage.remove("beaten");
    if (leftIn(storage)) storage.write("offered", store + leftIn(storage));
  });
}

const scoresIn = (storage: BrowserStorage) => storage.keys().filter((key) => SCORE.test(key));

/** Only the first release noted when a table was `seen`. */
const tablesIn = (storage: BrowserStorage) =>
  Object.entries(storage.read<Tables>("tables", {})).flatMap(([code, visit]) => {
    const { token, seen, dismissed } = visit ?? {};
    const sound = typeof token === "string" && Number.isSafeInteger(seen) && Number(seen) >= 0;
    return sound ? [[code, { token, seen, dismissed: dismissed === true }] as const] : [];
  });

const leftIn = (storage: BrowserStorage): string =>
  [
    ...storage.keys().filter((key) => SCORE.test(key) || CHOICES.includes(key)),
    ...tablesIn(storage).map(([code]) => code),
  ]
    .sort()
    .join();

/** A move that was cut short goes on with the same player. */
async function playerFor(api: Api, name: string): Promise<string> {
  const { players } = await api.listPlayers();
  const known =
    players.find((each) => each.name === name) ?? players.find((each) => !each.name || !name);
  return (known ?? (await api.makePlayer({}, !players.length))).id;
}

async function moveScores(api: Api, storage: BrowserStorage, id: string): Promise<void> {
  const [scores, visits] = [scoresIn(storage), tablesIn(storage)];
  const textOf = (key: string) =>
    JSON.stringify(storage.read(key, key.startsWith("day.") ? {} : -1));
  // A day's first try stays tied to its table only if they are sent together.
  while (scores.length || visits.length) {
    const tables = visits.splice(0, TABLES_AT_A_TIME);
    const later = new Set(visits.map(([code]) => code));
    const keys = scores
      .filter((key) => !key.startsWith("day.") || !later.has(storage.read(key, { code: "" }).code))
      .slice(0, KEYS_AT_A_TIME);
    for (const key of keys) scores.splice(scores.indexOf(key), 1);
    const { taken } = await api.handOverKeys(id, {
      keys: Object.fromEntries(keys.map((key) => [key, textOf(key)])),
      tables: Object.fromEntries(tables),
    });
    for (const key of keys) if (taken.includes(key)) storage.remove(key);
    const moved = tables.filter(([code]) => taken.includes(`table.${code}`));
    const tokens = Object.fromEntries(moved.map(([code, { token }]) => [code, { token }]));
    if (moved.length) storage.write("tables", { ...storage.read("tables", {}), ...tokens });
  }
}

async function moveChoices(api: Api, storage: BrowserStorage, id: string): Promise<void> {
  const name = storage.read("name", "");
  const family = checkedFamily(storage.read("family", {}));
  const own = family?.seats.find((seat) => !seat.bot && seat.name === name);
  if (own) own.player = id;
  const blocks = family?.settings.blocks;
  const look = { character: own?.character, colour: own?.colour };
  // The name goes last, since it tells whose the rest is.
  const changes: [string, PlayerChange][] = [
    ["family", { family, mix: Array.isArray(blocks) ? blocks : null, ...look }],
    ["name", { name: name || null }],
  ];
  for (const [key, change] of changes.filter(([key]) => storage.keys().includes(key))) {
    const refusal = await api.changePlayer(id, today(), change).then(() => null, asRequestError);
    if (!refusal) storage.remove(key);
    else if (!UNSOUND.test(refusal.code)) throw refusal;
  }
}
