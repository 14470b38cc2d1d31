import { useEffect } from "preact/hooks";
import { nameOf, words } from "../../../../i18n/words";
import { presetOf } from "../../../../state/match";
import { SEAT_PAINT } from "../../../../view/blockArt";
import { showSampleTower } from "../../../../view/sampleTower";
import { Character } from "../../../components/Character";
import { Logo } from "../../../components/Logo";
import { QrCode } from "../../../components/QrCode";
import { TowerSpace } from "../../../components/TowerSpace";
import { Phones } from "../../../owner/Phones";
import { usePage } from "../../../page";
import type { AtTable } from "../common/props";

export function TvLobby({ room, soundLocked }: AtTable & { soundLocked: boolean }) {
  const { view } = usePage();
  const { tv, lobby, presets, match } = words.value;
  useEffect(() => showSampleTower(view), []);
  const host = room.seats.findIndex((seat) => seat.guest && seat.guest === room.host);
  const preset = presetOf(room.settings);
  return (
    <main class="screen tv tv-lobby">
      <section class="card join" aria-label={lobby.invite}>
        <Logo />
        {room.link && (
          <>
            <h2>{tv.scan}</h2>
            <QrCode text={room.link} label={lobby.qr} />
            <p class="address">{room.link.replace(/^https?:\/\/|\/t\/.*/g, "")}</p>
          </>
        )}
        <p>
          {lobby.code} <strong class="code">{room.code}</strong>
        </p>
        <Phones link={room.link} main />
      </section>
      <TowerSpace />
      <section class="arrivals" aria-label={lobby.players} aria-live="polite">
        {preset && (
          <p class="card">
            <strong>{presets[preset][0]}</strong> {presets[preset][1]}
            {room.match && <small>{match.game(room.match.played + 1, room.settings.games)}</small>}
          </p>
        )}
        <ol class={room.seats.length > 6 ? "crowd" : ""}>
          {room.seats.map((seat, number) => (
            <li key={seat.id} style={{ "--paint": SEAT_PAINT[seat.colour] }}>
              <Character look={seat} mood={number === host ? "glad" : "calm"} />
              <bdi class="plate">{nameOf(room.seats, number)}</bdi>
            </li>
          ))}
        </ol>
        <p class="tip">{host < 0 ? tv.firstIsHost : tv.starts(nameOf(room.seats, host))}</p>
        {soundLocked && <p class="tip">{tv.pressForSound}</p>}
      </section>
    </main>
  );
}
