import { nameOf } from "../../i18n/words";
import type { AtTable } from "../../state/session";
import { Character, Logo, seatStyle, TowerSpace } from "../../ui";
import { presetOf, scoringOf } from "../formats/formats";
import { TableCode } from "../invite/Invite";
import { Phones } from "../invite/Phones";
import { QrCode } from "../invite/QrCode";
import { words } from "./words";

export function TvLobby({ room, soundLocked }: AtTable & { soundLocked: boolean }) {
  const { tv, titles, seats } = words.value;

  const host = room.seats.findIndex((seat) => seat.guest && seat.guest === room.host);
  const [preset, goal] = [presetOf(room)?.name(), scoringOf(room).goal(room, 0)];
  return (
    <main class="screen tv tv-lobby">
      <section class="card join" aria-label={titles.invite}>
        <Logo />
        {room.link && (
          <>
            <h2>{tv.scan}</h2>
            <QrCode text={room.link} />
            <p class="address name">{room.link.replace(/^https?:\/\/|\/t\/.*/g, "")}</p>
          </>
        )}
        <TableCode room={room} />
        <Phones link={room.link} main />
      </section>
      <TowerSpace sample />
      <section class="arrivals" aria-label={seats.players} aria-live="polite">
        {preset && (
          <p class="card">
            <strong>{preset[0]}</strong> {preset[1]}
            {goal && <small>{goal}</small>}
          </p>
        )}
        <ol class={room.seats.length > 6 ? "crowd" : ""}>
          {room.seats.map((seat, number) => (
            <li key={seat.id} style={seatStyle(seat)}>
              <Character look={seat} mood={number === host ? "glad" : "calm"} />
              <bdi class="plate one-line">{nameOf(room.seats, number)}</bdi>
            </li>
          ))}
        </ol>
        <p class="tip">{host < 0 ? tv.firstIsHost : tv.starts(nameOf(room.seats, host))}</p>
        {soundLocked && <p class="tip">{tv.pressForSound}</p>}
      </section>
    </main>
  );
}
