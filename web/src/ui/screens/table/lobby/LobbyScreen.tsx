import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { nameOf, words } from "../../../../i18n/words";
import { BOT_LEVELS, HANDS, MAX_NAME } from "../../../../protocol/constants";
import type { SeatView } from "../../../../protocol/types";
import { isFull } from "../../../../state/standing";
import { showSampleTower } from "../../../../view/sampleTower";
import { Dropdown, LanguageChoice } from "../../../components/controls";
import { Link } from "../../../components/Link";
import { PassingNotice } from "../../../components/PassingNotice";
import { Icon, IconButton } from "../../../components/pictures";
import { TowerSpace } from "../../../components/TowerSpace";
import { rescueFocus } from "../../../hooks/focus";
import { usePage } from "../../../page";
import { GameSettings } from "../common/GameSettings";
import { GiveSeat, Guests } from "../common/Guests";
import { Invite } from "../common/Invite";
import type { AtTable } from "../common/props";
import { Recovery } from "../common/Recovery";
import { seatNotes } from "../common/seatNotes";
import { TakeASeat } from "../common/TakeASeat";

export function LobbyScreen({ session, room }: AtTable) {
  const { view } = usePage();
  const { lobby, home } = words.value;
  const [isHost, seated] = [session.isHost.value, session.mySeats.value.length > 0];
  const host = room.seats.findIndex((seat) => seat.guest === room.host);
  const full = isFull(room);
  useEffect(() => showSampleTower(view), []);
  // Removing, allowing or giving takes away the button that was pressed.
  const pressed = useRef(false);
  useEffect(() => {
    if (pressed.current) rescueFocus(".players h2");
  }, [room]);
  // The host's QR code comes first, or it would slide out of sight as guests sit down.
  const inviting = isHost && room.link !== null;
  const invite = (
    <section class="card" aria-label={lobby.invite}>
      <h2>{lobby.invite}</h2>
      <Invite room={room} />
    </section>
  );
  return (
    <main class="screen beside lobby">
      <TowerSpace />
      <div class="panel">
        <header class="row spread">
          <h1>{lobby.title}</h1>
          <LanguageChoice bare />
        </header>
        <div class="columns">
          <div class="column">
            {inviting && invite}
            <section
              class="card players"
              aria-label={lobby.players}
              onFocusIn={() => (pressed.current = true)}
            >
              <h2>{lobby.players}</h2>
              <TakeASeat session={session} room={room} inline />
              <ol class="seat-list">
                {room.seats.map((seat, number) => (
                  <SeatRow
                    key={seat.id}
                    session={session}
                    room={room}
                    seat={seat}
                    number={number}
                  />
                ))}
              </ol>
              {room.settings.physics && <small id="gentle-about">{lobby.gentleAbout}</small>}
              <div class="pair">
                {seated && (
                  <button
                    type="button"
                    disabled={full}
                    onClick={() => session.send({ type: "sit" })}
                  >
                    {lobby.addPerson}
                  </button>
                )}
                {isHost && (
                  <button
                    type="button"
                    disabled={full}
                    onClick={() => session.send({ type: "sit", bot: "medium" })}
                  >
                    {lobby.addBot}
                  </button>
                )}
              </div>
              <Guests session={session} room={room} />
              <Recovery session={session} room={room} />
            </section>
            {!inviting && invite}
          </div>
          <GameSettings session={session} room={room} />
        </div>
        <footer class="row go">
          <Link to="/">{home}</Link>
          {isHost ? (
            <button
              type="button"
              class="main grow"
              data-first
              onClick={() => session.send({ type: "start" })}
            >
              {lobby.begin}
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

function SeatRow({ session, room, seat, number }: AtTable & { seat: SeatView; number: number }) {
  const { preferences } = usePage();
  const { lobby, player } = words.value;
  const [name, isHost] = [nameOf(room.seats, number), session.isHost.value];
  const mine = seat.guest === session.guest.value;
  // What is being typed must survive other people's changes.
  const draft = useSignal<string | null>(null);
  const seat_id = seat.id;
  // Sent as it is typed, since the host may start the game at any moment.
  const rename = (typed: string, finished: boolean) => {
    if (number === session.mySeats.value[0]) preferences.name.set(typed.trim());
    session.send({ type: "edit", seat_id, name: typed }, !finished);
    draft.value = typed;
  };
  return (
    <li class="row">
      {mine ? (
        <input
          class="grow"
          aria-label={lobby.nameOf(number + 1)}
          placeholder={player(number + 1)}
          maxLength={MAX_NAME}
          value={draft.value ?? seat.name}
          onInput={(event) => rename(event.currentTarget.value, false)}
          onChange={(event) => rename(event.currentTarget.value, true)}
          onBlur={() => (draft.value = null)}
        />
      ) : (
        <span class="grow name">
          {seat.bot && <Icon name="bot" />} <bdi>{name}</bdi>
          {!seat.bot && <small>{seatNotes(session, room, number)}</small>}
        </span>
      )}
      {seat.bot && (
        <Dropdown
          bare
          label={lobby.levelOf(name)}
          disabled={!isHost}
          value={seat.bot}
          options={BOT_LEVELS.map((bot) => [bot, lobby.levels[bot]])}
          onChange={(bot) => session.send({ type: "edit", seat_id, bot })}
        />
      )}
      {seat.bot && room.settings.physics && (
        <Dropdown
          bare
          label={lobby.handOf(name)}
          disabled={!isHost}
          value={seat.hand_in_use}
          options={HANDS.map((hand) => [hand, lobby.hands[hand]])}
          onChange={(hand) => session.send({ type: "edit", seat_id, hand })}
        />
      )}
      {!seat.bot && room.settings.physics && (mine || isHost || seat.gentle) && (
        <label class="tick gentle">
          <input
            type="checkbox"
            aria-label={lobby.gentleFor(name)}
            aria-describedby="gentle-about"
            checked={seat.gentle}
            disabled={!(mine || isHost)}
            onChange={({ currentTarget: { checked } }) =>
              session.send({ type: "edit", seat_id, gentle: checked })
            }
          />
          {lobby.gentle}
        </label>
      )}
      {(mine || isHost) && (
        <IconButton
          icon="close"
          label={lobby.remove(name)}
          onClick={() => session.send({ type: "remove", seat_id })}
        />
      )}
      <GiveSeat session={session} room={room} seat={seat} />
    </li>
  );
}
