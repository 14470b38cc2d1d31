import { useEffect, useMemo } from "preact/hooks";
import { SocketTransport } from "../../net/socketTransport";
import { recordProgress } from "../../state/progress/recordProgress";
import { Session } from "../../state/session";
import { type Page, usePage } from "../../ui";
import { followDrama } from "../players/drama";
import { Announcer } from "./announcer";
import { presentSound } from "./sounds";

type Role = { token?: string; screen?: boolean };

/** Connects to a table, with everything that follows it from lobby to lobby. */
function openTable(page: Page, code: string, as: Role) {
  const { visits, bests, preferences, notices, sound } = page;
  const transport = new SocketTransport(page.api, code, as.screen ? null : visits, as.token);
  const session = new Session(transport, as.screen);
  followDrama(session);
  // Before the announcer, which tells of a new best.
  recordProgress(session, bests, preferences, page.progress);
  session.listen(new Announcer(session, notices, bests, preferences.explained));
  presentSound(session, sound);
  return { session, transport };
}

export function useTable(code: string, as: Role) {
  const page = usePage();
  const table = useMemo(() => openTable(page, code, as), []);
  useEffect(() => () => table.transport.close(), []);
  return table;
}
