// The big screen. It holds no seat, and needs no touching.

import { useEffect } from "preact/hooks";
import { explain } from "../../i18n/words";
import { watchRemote } from "../../input/remote";
import { stayAwake } from "../../platform/wakeLock";
import { MessageScreen, useBigScreen, usePage, usePolled, WaitingScreen } from "../../ui";
import { PhonesButton } from "../invite/Phones";
import { QrCode } from "../invite/QrCode";
import { PlayScreen } from "../play/PlayScreen";
import { familyWith } from "../settings/family";
import { Banner, lostText } from "../table/Banner";
import { useTable } from "../table/useTable";
import { gentleAfter } from "./lobbyText";
import { TvLobby } from "./TvLobby";
import { words } from "./words";
import "./tv.css";

export function TvScreen({ code }: { code: string }) {
  const page = usePage();
  const { tv } = words.value;
  const { session, transport } = useTable(code, { screen: true });
  const soundLocked = usePolled(1_000, () => page.sound.locked);
  useEffect(stayAwake, []);
  useBigScreen();
  useEffect(watchRemote, []);
  useEffect(() => {
    // It has no sound button, and the phones are silent for its sake.
    page.preferences.muted.value = false;
    // Many TVs and kiosks allow sound with no press.
    page.sound.unlock();
  }, []);

  const [room, state, reason] = [session.room.value, transport.state.value, transport.reason.value];
  useEffect(() => {
    if (room?.stage !== "play" || room.seats.length < 2) return;
    page.players.keep(({ family }) => ({ family: familyWith(family, room, room.settings) }));
    page.preferences.gentle.set(gentleAfter(page.preferences.gentle.get(), room.seats));
  }, [room?.round]);
  useEffect(() => {
    if (room) page.preferences.screen.set({ code, seen: Date.now() });
    else if (reason === "no_such_table") page.preferences.screen.set({});
  }, [room?.round, reason]);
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
