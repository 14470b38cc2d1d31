import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../game/session";
import { nameOf, words } from "../i18n/words";
import { recall, remember } from "../net/memory";
import { MAX_NAME, type RoomView, type SeatView } from "../net/protocol";
import { showShowpiece } from "../scene/showpiece";
import { Choice, LanguageChoice } from "./controls";
import { GameSettings } from "./GameSettings";
import { Invite } from "./Invite";
import { Icon, IconButton } from "./pictures";
import { Link } from "./route";
import { seatNotes } from "./Seats";
import { PassingNotice, Window } from "./Window";

export interface AtTable {
  session: Session;
  room: RoomView;
}

export function Lobby({ session, room }: AtTable) {
  const { lobby, home } = words.value;
  const [isHost, seated] = [session.isHost.value, session.mySeats.value.length > 0];
  const host = room.seats.findIndex((seat) => seat.guest === room.host);
  const full = room.seats.length >= 10;
  useEffect(showShowpiece, []);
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
      <Window />
      <div class="panel">
        <header class="row spread">
          <h1>{lobby.title}</h1>
          <LanguageChoice bare />
        </header>
        <div class="columns">
          <div class="column">
            {inviting && invite}
            <section class="card" aria-label={lobby.players}>
              <h2>{lobby.players}</h2>
              {!seated && !full && <TakeASeat session={session} />}
              <ol class="seat-list">
                {room.seats.map((seat, number) => (
                  <SeatRow key={number} session={session} room={room} seat={seat} number={number} />
                ))}
              </ol>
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
            </section>
            {!inviting && invite}
          </div>
          <GameSettings session={session} room={room} />
        </div>
        <footer class="row go">
          <Link to="/">{home}</Link>
          {isHost ? (
            <button type="button" class="main grow" onClick={() => session.send({ type: "start" })}>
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

export function TakeASeat({ session }: { session: Session }) {
  const { lobby } = words.value;
  const name = useSignal(recall("name", ""));
  const sit = (event: Event) => {
    event.preventDefault();
    remember("name", name.value.trim());
    session.send({ type: "sit", name: name.value });
  };
  return (
    <form class="row" onSubmit={sit}>
      <input
        class="grow"
        aria-label={lobby.yourName}
        placeholder={lobby.yourName}
        maxLength={MAX_NAME}
        value={name.value}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
      <button type="submit" class="main">
        {lobby.sit}
      </button>
    </form>
  );
}

function SeatRow({ session, room, seat, number }: AtTable & { seat: SeatView; number: number }) {
  const { lobby, player } = words.value;
  const [name, isHost] = [nameOf(room.seats, number), session.isHost.value];
  const mine = seat.guest === session.guest.value;
  // What is being typed must survive other people's changes.
  const draft = useSignal<string | null>(null);
  useEffect(() => {
    draft.value = null;
  }, [seat.name, seat.guest]);
  const rename = (typed: string) => {
    if (number === session.mySeats.value[0]) remember("name", typed.trim());
    session.send({ type: "edit", seat: number, name: typed });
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
          onInput={(event) => (draft.value = event.currentTarget.value)}
          onChange={(event) => rename(event.currentTarget.value)}
        />
      ) : (
        <span class="grow name">
          {seat.bot && <Icon name="bot" />} <bdi>{name}</bdi>
          {!seat.bot && <small>{seatNotes(session, room, number)}</small>}
        </span>
      )}
      {seat.bot && (
        <Choice
          bare
          label={lobby.levelOf(name)}
          disabled={!isHost}
          value={seat.bot}
          options={(["easy", "medium", "hard"] as const).map((bot) => [bot, lobby.levels[bot]])}
          onChange={(bot) => session.send({ type: "edit", seat: number, bot })}
        />
      )}
      {seat.bot && room.settings.physics && (
        <Choice
          bare
          label={lobby.handOf(name)}
          disabled={!isHost}
          value={seat.hand ?? (seat.bot === "easy" ? "blind" : "careful")}
          options={(["careful", "blind", "hasty"] as const).map((hand) => [
            hand,
            lobby.hands[hand],
          ])}
          onChange={(hand) => session.send({ type: "edit", seat: number, hand })}
        />
      )}
      {(mine || isHost) && (
        <IconButton
          icon="close"
          label={lobby.remove(name)}
          onClick={() => session.send({ type: "remove", seat: number })}
        />
      )}
    </li>
  );
}
