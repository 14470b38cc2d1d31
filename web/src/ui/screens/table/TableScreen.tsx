import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { explain, words } from "../../../i18n/words";
import type { Route } from "../../../net/address";
import { standingOf } from "../../../state/standing";
import { CodeBox } from "../../components/CodeBox";
import { MessageScreen, WaitingScreen } from "../../components/MessageScreen";
import { usePage } from "../../page";
import { Banner, lostText } from "./common/Banner";
import { CarrySeat } from "./common/Recovery";
import { SeatRequest } from "./common/TakeASeat";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { openTable } from "./openTable";
import { PlayScreen } from "./play/PlayScreen";

/** `token` comes from a seat link. */
export function TableScreen({ code, token }: Route) {
  const page = usePage();
  const { notices, visits } = page;
  const { connection: text, carry } = words.value;
  // With a token of its own, this browser first sees whether the link would cost it a seat.
  const rival = useSignal((visits.tokenFor(code) ?? token) === token ? undefined : token);
  const { session, transport } = useMemo(
    () => openTable(page, code, { token: rival.peek() ? undefined : token }),
    [],
  );
  const room = session.room.value;
  useEffect(() => () => transport.close(), []);

  const state = transport.state.value;
  const standing = room && standingOf(room, session.guest.value);
  const atStake = standing === "seated" || standing === "waiting" || session.isHost.value;
  const takeLink = () => {
    if (rival.value) transport.offer(rival.value);
    rival.value = undefined;
    session.room.value = null;
  };
  useEffect(() => {
    if (rival.value && (room ? !atStake : state === "shut")) takeLink();
  }, [state, room]);
  useEffect(() => {
    if (transport.linkFailed.value && room) notices.notify({ text: carry.failed, mood: "trouble" });
  }, [transport.linkFailed.value && !!room]);

  const reason = transport.reason.value;
  if (state === "shut" && reason === "no_such_table") {
    return (
      <MessageScreen text={explain(reason)}>
        <CodeBox first />
      </MessageScreen>
    );
  }
  if (state === "shut") {
    const again = reason === "replaced" ? text.takeOver : text.retry;
    return <MessageScreen text={explain(reason)} action={[again, () => transport.connect()]} />;
  }
  if (!room && state === "lost") {
    return (
      <MessageScreen text={lostText(reason)}>
        <CarrySeat code={code} table={null} />
      </MessageScreen>
    );
  }
  if (!room || (rival.value && !atStake)) return <WaitingScreen />;
  if (rival.value) {
    return (
      <MessageScreen text={carry.already} action={[carry.keep, () => (rival.value = undefined)]}>
        <button type="button" onClick={takeLink}>
          {carry.replace}
        </button>
      </MessageScreen>
    );
  }
  return (
    <>
      {room.game ? (
        <PlayScreen session={session} room={room} game={room.game} />
      ) : (
        <LobbyScreen session={session} room={room} />
      )}
      <SeatRequest session={session} room={room} />
      <Banner session={session} room={room} />
    </>
  );
}
