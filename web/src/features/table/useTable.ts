import { useEffect, useMemo } from "preact/hooks";
import { SocketTransport, type TokenStore } from "../../net/socketTransport";
import { Session } from "../../state/session";
import { type Page, usePage, useScene } from "../../ui";
import { followDrama } from "../players/drama";
import { Announcer } from "./announcer";
import { presentSound } from "./sounds";

type Role = { token?: string; screen?: boolean };

/** Connects to a table, with everything that follows it from lobby to lobby. */
function openTable(page: Page, code: string, as: Role) {
  const { visits, players, preferences, notices, sound } = page;
  const tokens: TokenStore = {
    tokenFor: (table) => visits.tokenFor(table),
    note: (table, token) => visits.note(table, token),
    player: () => players.current.peek()?.id,
  };
  const transport = new SocketTransport(page.api, code, as.screen ? null : tokens, as.token);
  const session = new Session(transport, as.screen);
  followDrama(session);
  session.listen(new Announcer(session, notices, preferences.explained));
  presentSound(session, sound);
  return { session, transport };
}

/** The host lists a table for its seats' players. A guest's seat can be found again too. */
async function listTable({ api, players, visits }: Page, code: string) {
  const [player, token] = [await players.ensure(), visits.tokenFor(code)];
  if (player && token)
    await api.handOverKeys(player.id, { tables: { [code]: { token, seen: Date.now() } } });
}

export function useTable(code: string, as: Role) {
  const page = usePage();
  const table = useMemo(() => openTable(page, code, as), []);
  useEffect(() => () => table.transport.close(), []);
  useEffect(() => () => page.sound.music(null), []);
  const { room, mySeats } = table.session;
  useScene(room.value?.scene);
  const mine = mySeats.value.map((seat) => room.value?.seats[seat]?.player ?? null);
  const listed = mine.length > 0 && !room.value?.game?.trial;
  const asGuest = listed && !mine.some((player) => page.players.holds(player));
  useEffect(() => void (asGuest && listTable(page, code).catch(() => {})), [asGuest]);
  return table;
}
