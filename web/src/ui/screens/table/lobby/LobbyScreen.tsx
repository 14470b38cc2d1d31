import { useEffect, useRef } from "preact/hooks";
import { nameOf, words } from "../../../../i18n/words";
import { PAGES } from "../../../../protocol/constants";
import { familyAt } from "../../../../state/family";
import { isFull } from "../../../../state/standing";
import { showSampleTower } from "../../../../view/sampleTower";
import { LanguageChoice } from "../../../components/controls";
import { Link } from "../../../components/Link";
import { PassingNotice } from "../../../components/PassingNotice";
import { TowerSpace } from "../../../components/TowerSpace";
import { rescueFocus } from "../../../hooks/focus";
import { usePage } from "../../../page";
import { GameSettings } from "../common/GameSettings";
import { Guests } from "../common/Guests";
import { Invite, ScreenLink } from "../common/Invite";
import type { AtTable } from "../common/props";
import { Recovery } from "../common/Recovery";
import { TakeASeat } from "../common/TakeASeat";
import { PlayerCard } from "./PlayerCard";

export function LobbyScreen({ session, room }: AtTable) {
  const { preferences, server, view } = usePage();
  const { lobby, home, match } = words.value;
  const [isHost, seated] = [session.isHost.value, session.mySeats.value.length > 0];
  const host = room.seats.findIndex((seat) => seat.guest === room.host);
  const full = isFull(room);
  useEffect(() => showSampleTower(view), []);
  // Removing, allowing or giving takes away the button that was pressed.
  const pressed = useRef(false);
  useEffect(() => {
    if (pressed.current) rescueFocus(".players h2");
  }, [room]);
  // The host's QR code comes early, or it would slide out of sight as guests sit down.
  const inviting = isHost && Boolean(room.link ?? server.summary.value?.phones) && !room.screens;
  const invite = (
    <section class="card inviting" aria-label={lobby.invite}>
      <h2>{lobby.invite}</h2>
      <Invite room={room} />
      <ScreenLink room={room} />
    </section>
  );
  const begin = () => {
    // Going back to the lobby after a quick game alone with bots is not how the family plays.
    const people = room.seats.filter((seat) => !seat.bot).length;
    if (people > 1 || (room.seats.length > 1 && room.round === 0))
      preferences.family.set(familyAt(room, session.guest.value));
    session.send({ type: "start" });
  };
  const add = (label: string, bot?: "medium") => (
    <button type="button" disabled={full} onClick={() => session.send({ type: "sit", bot })}>
      {label}
    </button>
  );
  return (
    <main class="screen beside lobby">
      <TowerSpace />
      <div class="panel">
        <header class="row spread">
          <h1>{lobby.title}</h1>
          <LanguageChoice bare />
        </header>
        <TakeASeat session={session} room={room} inline />
        <GameSettings session={session} room={room} />
        <div class="columns">
          {inviting && invite}
          <section
            class="column players"
            aria-label={lobby.players}
            onFocusIn={() => (pressed.current = true)}
          >
            <h2>{lobby.players}</h2>
            <ol class="seat-list">
              {room.seats.map((seat, number) => (
                <PlayerCard key={seat.id} {...{ session, room, seat, number }} />
              ))}
            </ol>
            <div class="pair">
              {seated && add(lobby.addPerson)}
              {isHost && add(lobby.addBot, "medium")}
            </div>
            {room.settings.physics && <small id="gentle-about">{lobby.gentleAbout}</small>}
            <Guests session={session} room={room} />
            <Recovery session={session} room={room} />
          </section>
          {!inviting && invite}
        </div>
        <footer class="row go">
          <Link to={PAGES.start}>{home}</Link>
          {isHost ? (
            <button type="button" class="main grow" data-first onClick={begin}>
              {lobby.begin}
              {room.match?.played ? (
                <small>{match.game(room.match.played + 1, room.settings.games)}</small>
              ) : null}
            </button>
          ) : (
            <p class="grow">{lobby.waiting(host < 0 ? lobby.theHost : nameOf(room.seats, host))}</p>
          )}
        </footer>
      </div>
      <PassingNotice />
    </main>
  );
}
