import { SocketTransport } from "../../../net/socketTransport";
import { Announcer } from "../../../presenters/announcer";
import { presentSound } from "../../../presenters/soundPresenter";
import { followDrama } from "../../../state/drama";
import { recordProgress } from "../../../state/progress/recordProgress";
import { Session } from "../../../state/session";
import type { Page } from "../../page";

/** Connects to a table, with everything that follows it from lobby to lobby. */
export function openTable(page: Page, code: string, as: { token?: string; screen?: boolean }) {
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
