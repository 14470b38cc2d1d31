import { useEffect, useRef } from "preact/hooks";
import { nameOf, playerName } from "../../i18n/words";
import type { Sit } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { Beside, Button, HomeLink, LanguageChoice, rescueFocus, usePage } from "../../ui";
import { scoringOf } from "../formats/formats";
import { Invite } from "../invite/Invite";
import { Guests } from "../seating/Guests";
import { Recovery } from "../seating/Recovery";
import { hasSeat, isFull } from "../seating/standing";
import { TakeASeat } from "../seating/TakeASeat";
import { familyAt } from "../settings/family";
import { GameSettings } from "../settings/GameSettings";
import { PlayerCard } from "./PlayerCard";
import { TeamsButton, TeamsNote } from "./Teams";
import { words } from "./words";
import "./lobby.css";

export function LobbyScreen({ session, room }: AtTable) {
  const { api, players, server } = usePage();
  const { lobby, titles, seats } = words.value;
  const [isHost, seated] = [session.isHost.value, session.mySeats.value.length > 0];
  const host = room.seats.findIndex((seat) => seat.guest === room.host);
  const goal = room.match?.played ? scoringOf(room).goal(room, 0) : null;
  const full = isFull(room);

  // Removing, allowing or giving takes away the button that was pressed.
  const pressed = useRef(false);
  useEffect(() => {
    if (pressed.current) rescueFocus(".players h2");
  }, [room]);
  // The host's QR code comes early, or it would slide out of sight as guests sit down.
  const offered = room.link ?? server.summary.value?.phones ?? !api.reachable;
  const inviting = isHost && Boolean(offered) && !room.screens;
  const invite = (
    <section class="card inviting" aria-label={titles.invite}>
      <h2>{titles.invite}</h2>
      <Invite room={room} />
    </section>
  );
  const begin = () => {
    // Going back to the lobby after a quick game alone with bots is not how the family plays.
    const people = room.seats.filter((seat) => !seat.bot).length;
    if (people > 1 || (room.seats.length > 1 && room.round === 0))
      players.keep(() => ({ family: familyAt(room, session.guest.value) }));
    session.send({ type: "start" });
  };
  const add = (label: string, who: Omit<Sit, "type"> = {}) => (
    <Button
      key={who.player}
      disabled={full}
      label={label}
      onClick={() => session.send({ type: "sit", ...who })}
    />
  );
  const unseated = players.all.value.filter(({ id }) => !hasSeat(room, id));
  return (
    <Beside class="tall lobby">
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
          aria-label={seats.players}
          onFocusIn={() => (pressed.current = true)}
        >
          <h2>{seats.players}</h2>
          <ol class="column seat-list">
            {room.seats.map((seat, number) => (
              <PlayerCard key={seat.id} {...{ session, room, seat, number }} />
            ))}
          </ol>
          <div class="pair">
            {seated &&
              unseated.map((each) => add(lobby.addNamed(playerName(each)), { player: each.id }))}
            {seated && add(lobby.addPerson)}
            {isHost && add(lobby.addBot, { bot: "medium" })}
            {isHost && <TeamsButton session={session} room={room} />}
          </div>
          <TeamsNote room={room} />
          {room.settings.physics && <small id="gentle-about">{lobby.gentleAbout}</small>}
          <Guests session={session} room={room} />
          <Recovery session={session} room={room} />
        </section>
        {!inviting && invite}
      </div>
      <footer class="row go">
        <HomeLink />
        {isHost ? (
          <Button class="main grow" data-first label={lobby.begin} about={goal} onClick={begin} />
        ) : (
          <p class="grow">{lobby.waiting(host < 0 ? lobby.theHost : nameOf(room.seats, host))}</p>
        )}
      </footer>
    </Beside>
  );
}
