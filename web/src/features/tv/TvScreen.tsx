// The big screen. It holds no seat, and needs no touching.

import { useEffect } from "preact/hooks";
import { explain } from "../../i18n/words";
import { stayAwake } from "../../platform/wakeLock";
import { MessageScreen, usePage, usePolled, WaitingScreen } from "../../ui";
import { PhonesButton } from "../invite/Phones";
import { QrCode } from "../invite/QrCode";
import { PlayScreen } from "../play/PlayScreen";
import { familyWith } from "../settings/family";
import { Banner, lostText } from "../table/Banner";
import { useTable } from "../table/useTable";
import { TvLobby } from "./TvLobby";
import { words } from "./words";
import "./tv.css";

export function TvScreen({ code }: { code: string }) {
  const page = usePage();
  const { tv } = words.value;
  const { session, transport } = useTable(code, { screen: true });
  const soundLocked = usePolled(1_000, () => page.sound.locked);
  useEffect(stayAwake, []);
  useEffect(() => {
    // It has no sound button, and the phones are silent for its sake.
    page.preferences.muted.value = false;
    // Many TVs and kiosks allow sound with no press.
    page.sound.unlock();
    document.documentElement.classList.add("big-screen");
    return () => document.documentElement.classList.remove("big-screen");
  }, []);

  const [room, state, reason] = [session.room.value, transport.state.value, transport.reason.value];
  useEffect(() => {
    if (room?.stage !== "play" || room.seats.length < 2) return;
    page.players.keep(({ family }) => ({ family: familyWith(family, room, room.settings) }));
  }, [room?.round]);
  if (state === "shut")
    return <MessageScreen text={explain(reason)} action={() => transport.connect()} />;
  if (!room)
    return state === "lost" ? <MessageScreen text={lostText(reason)} /> : <WaitingScreen />;
  const corner = (
    <div class="row corner">
      {soundLocked && <p class="tip">{tv.pressForSound}</p>}
      <p>
        <small>{tv.join}</small> <strong class="code">{room.code}</strong>
      </p>
      {room.link ? <QrCode text={room.link} /> : <PhonesButton />}
    </div>
  );
  return (
    <>
      {room.game ? (
        <PlayScreen session={session} room={room} game={room.game} corner={corner} />
      ) : (
        <TvLobby session={session} room={room} soundLocked={soundLocked} />
      )}
      <Banner session={session} room={room} />
    </>
  );
}
