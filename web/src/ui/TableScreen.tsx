import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { notify } from "../game/notices";
import { Session } from "../game/session";
import { standingOf } from "../game/standing";
import { explain, words } from "../i18n/words";
import { visits } from "../net/memory";
import { Lobby } from "./Lobby";
import { Message, Waiting } from "./Message";
import { Play } from "./Play";
import { CarrySeat } from "./Recovery";
import { SeatRequest } from "./Seating";
import { CodeBox } from "./waysIn";

/** `token` comes from a seat link. */
export function TableScreen({ code, token }: { code: string; token?: string }) {
  const { link: text, carry } = words.value;
  // With a token of its own, this browser first sees whether the link would cost it a seat.
  const rival = useSignal((visits()[code]?.token ?? token) === token ? undefined : token);
  const session = useMemo(() => new Session(code, rival.peek() ? undefined : token), []);
  const [room, { link }] = [session.room.value, session];
  useEffect(() => () => link.close(), []);

  const state = link.state.value;
  const standing = room && standingOf(room, session.guest.value);
  const atStake = standing === "seated" || standing === "waiting" || session.isHost.value;
  const takeLink = () => {
    if (rival.value) link.offer(rival.value);
    rival.value = undefined;
    session.room.value = null;
  };
  useEffect(() => {
    if (rival.value && (room ? !atStake : state === "shut")) takeLink();
  }, [state, room]);
  useEffect(() => {
    if (link.linkFailed.value && room) notify({ text: carry.failed, mood: "trouble" });
  }, [link.linkFailed.value && !!room]);

  const reason = link.reason.value;
  const lost = reason === "offline" ? text.lost : `${explain(reason)} ${text.trying}`;
  if (state === "shut" && reason === "no_such_table") {
    return (
      <Message text={explain(reason)}>
        <CodeBox first />
      </Message>
    );
  }
  if (state === "shut") {
    const again = reason === "replaced" ? text.takeOver : text.retry;
    return <Message text={explain(reason)} action={[again, () => link.connect()]} />;
  }
  if (!room && state === "lost") {
    return (
      <Message text={lost}>
        <CarrySeat code={code} table={null} />
      </Message>
    );
  }
  if (!room || (rival.value && !atStake)) return <Waiting />;
  if (rival.value) {
    return (
      <Message text={carry.already} action={[carry.keep, () => (rival.value = undefined)]}>
        <button type="button" onClick={takeLink}>
          {carry.replace}
        </button>
      </Message>
    );
  }
  const trouble = state === "open" ? room.trouble && explain(room.trouble) : lost;
  return (
    <>
      {room.game ? (
        <Play session={session} room={room} game={room.game} />
      ) : (
        <Lobby session={session} room={room} />
      )}
      <SeatRequest session={session} room={room} />
      <div role="alert">{trouble && <p class="banner">{trouble}</p>}</div>
    </>
  );
}
