import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { explain } from "../../i18n/words";
import type { Route } from "../../net/address";
import type { AtTable } from "../../state/session";
import { Button, MessageScreen, usePage, WaitingScreen } from "../../ui";
import { LobbyScreen } from "../lobby/LobbyScreen";
import { PlayScreen } from "../play/PlayScreen";
import { CarrySeat } from "../seating/Recovery";
import { standingOf } from "../seating/standing";
import { SeatRequest } from "../seating/TakeASeat";
import { CodeBox } from "../start/CodeBox";
import { Banner, lostText } from "./Banner";
import { useTable } from "./useTable";
import { words } from "./words";

/** `token` comes from a seat link. `children` stands in for the lobby and the game. */
export function TableScreen({
  code,
  token,
  children,
}: Route & { children?(at: AtTable): ComponentChildren }) {
  const { notices, visits } = usePage();
  const { connection: text, link } = words.value;
  // With a token of its own, this browser first sees whether the link would cost it a seat.
  const rival = useSignal((visits.tokenFor(code) ?? token) === token ? undefined : token);
  const { session, transport } = useTable(code, { token: rival.peek() ? undefined : token });
  const room = session.room.value;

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
    if (transport.linkFailed.value && room) notices.complain(link.failed);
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
    const label = reason === "replaced" ? text.takeOver : undefined;
    return (
      <MessageScreen text={explain(reason)} label={label} action={() => transport.connect()} />
    );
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
      <MessageScreen text={link.already} label={link.keep} action={() => (rival.value = undefined)}>
        <Button label={link.replace} onClick={takeLink} />
      </MessageScreen>
    );
  }
  return (
    <>
      {children ? (
        children({ session, room })
      ) : room.game ? (
        <PlayScreen session={session} room={room} game={room.game} />
      ) : (
        <LobbyScreen session={session} room={room} />
      )}
      <SeatRequest session={session} room={room} />
      <Banner session={session} room={room} />
    </>
  );
}
