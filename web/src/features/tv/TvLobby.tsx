import { nameOf } from "../../i18n/words";
import type { AtTable } from "../../state/session";
import { Character, Logo, seatStyle, TowerSpace } from "../../ui";
import { presetOf } from "../formats/formats";
import { TableCode } from "../invite/Invite";
import { Phones, TvAddress, typedAddress } from "../invite/Phones";
import { QrCode } from "../invite/QrCode";
import { TeamSign } from "../players/TeamSign";
import { settingNotes, whoStarts } from "./lobbyText";
import { words } from "./words";

export function TvLobby({ room, soundLocked }: AtTable & { soundLocked: boolean }) {
  const { tv, titles, seats } = words.value;
  const host = room.seats.findIndex((seat) => seat.guest && seat.guest === room.host);
  const [preset, notes] = [presetOf(room)?.name(), settingNotes(room)];
  return (
    <main class="screen tv tv-lobby">
      <section class="card join" aria-label={titles.invite}>
        <Logo />
        {room.link && (
          <>
            <h2>{tv.scan}</h2>
            <QrCode text={room.link} />
            <p class="address name">{typedAddress(room.link)}</p>
          </>
        )}
        <TableCode room={room} />
        <Phones link={room.link} main />
      </section>
      <TowerSpace sample>
        {/* A laptop, which a TV may take over from. */}
        {room.link && !room.link.startsWith(location.origin) && <TvAddress link={room.link} />}
      </TowerSpace>
      <section class="arrivals" aria-label={seats.players} aria-live="polite">
        {(preset || notes) && (
          <p class="card">
            {preset && <strong>{preset[0]}</strong>} {preset?.[1]}
            {notes && <small>{notes}</small>}
          </p>
        )}
        <ol class={room.seats.length > 6 ? "crowd" : ""}>
          {room.seats.map((seat, number) => (
            <li key={seat.id} style={seatStyle(seat)}>
              <Character look={seat} mood={number === host ? "glad" : "calm"} />
              <span class="plate name">
                {!room.format.cooperative && <TeamSign team={seat.team} />}{" "}
                <bdi>{nameOf(room.seats, number)}</bdi>
              </span>
              {room.settings.physics && seat.gentle && <small class="helped">{seats.gentle}</small>}
            </li>
          ))}
        </ol>
        <p class="tip">{whoStarts(room)}</p>
        {soundLocked && <p class="tip">{tv.pressForSound}</p>}
      </section>
    </main>
  );
}
