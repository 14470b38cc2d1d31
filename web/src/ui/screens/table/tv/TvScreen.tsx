// The big screen. It holds no seat, and needs no touching.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { explain, words } from "../../../../i18n/words";
import { stayAwake } from "../../../../platform/wakeLock";
import { checkedFamily } from "../../../../state/family";
import { MessageScreen, WaitingScreen } from "../../../components/MessageScreen";
import { QrCode } from "../../../components/QrCode";
import { PhonesButton } from "../../../owner/Phones";
import { usePage } from "../../../page";
import { Banner, lostText } from "../common/Banner";
import { openTable } from "../openTable";
import { PlayScreen } from "../play/PlayScreen";
import { TvLobby } from "./TvLobby";

export function TvScreen({ code }: { code: string }) {
  const page = usePage();
  const { tv, lobby, connection } = words.value;
  const { session, transport } = useMemo(() => openTable(page, code, { screen: true }), []);
  const soundLocked = useSignal(false);
  useEffect(() => () => transport.close(), []);
  useEffect(stayAwake, []);
  useEffect(() => {
    // It has no sound button, and the phones are silent for its sake.
    page.preferences.muted.value = false;
    // Many TVs and kiosks allow sound with no press.
    page.sound.unlock();
    const timer = setInterval(() => (soundLocked.value = page.sound.locked), 1_000);
    return () => clearInterval(timer);
  }, []);

  const [room, state, reason] = [session.room.value, transport.state.value, transport.reason.value];
  useEffect(() => {
    const { family } = page.preferences;
    const before = checkedFamily(family.get());
    const first = before?.settings.first ?? 0;
    if (room?.stage === "play" && room.seats.length > 1) {
      family.set({ settings: { ...room.settings, first }, seats: before?.seats ?? [] });
    }
  }, [room?.round]);
  if (state === "shut") {
    return (
      <MessageScreen
        text={explain(reason)}
        action={[connection.retry, () => transport.connect()]}
      />
    );
  }
  if (!room)
    return state === "lost" ? <MessageScreen text={lostText(reason)} /> : <WaitingScreen />;
  const corner = (
    <div class="corner">
      {soundLocked.value && <p class="tip">{tv.pressForSound}</p>}
      <p>
        <small>{tv.join}</small> <strong class="code">{room.code}</strong>
      </p>
      {room.link ? <QrCode text={room.link} label={lobby.qr} /> : <PhonesButton />}
    </div>
  );
  return (
    <>
      {room.game ? (
        <PlayScreen session={session} room={room} game={room.game} corner={corner} />
      ) : (
        <TvLobby session={session} room={room} soundLocked={soundLocked.value} />
      )}
      <Banner session={session} room={room} />
    </>
  );
}
