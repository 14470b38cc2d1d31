import { nameOf, words } from "../../../../i18n/words";
import { PAGES } from "../../../../protocol/constants";
import { Checkbox, Dropdown, LanguageChoice, SureButton } from "../../../components/controls";
import { Dialog } from "../../../components/Dialog";
import { Link } from "../../../components/Link";
import { SaveButton } from "../../../components/SaveButton";
import { usePage } from "../../../page";
import { TimerAndHints } from "../common/GameSettings";
import { GiveSeat, Guests } from "../common/Guests";
import { Invite, ScreenLink } from "../common/Invite";
import type { InGame } from "../common/props";
import { Recovery } from "../common/Recovery";
import { seatNotes } from "../common/seatNotes";
import { TakeASeat } from "../common/TakeASeat";

export function Menu({
  session,
  room,
  onClose,
  onKeys,
}: InGame & { onClose(): void; onKeys(): void }) {
  const { preferences } = usePage();
  const { menu, keys, lobby, home, seats, result } = words.value;
  const isHost = session.isHost.value;
  const company = room.seats.some((seat) => seat.guest && seat.guest !== session.guest.value);
  return (
    <Dialog title={menu.title} onClose={onClose}>
      <div class="pair">
        <Link to={PAGES.start}>{home}</Link>
        <button type="button" onClick={onKeys}>
          {keys.title}
        </button>
        {room.stage === "play" && <SaveButton code={room.code} round={room.round} />}
        {room.stage === "build" && isHost && (
          <button type="button" onClick={() => session.send({ type: "reopen" })}>
            {result.change}
          </button>
        )}
        {company && session.mySeats.value.length > 0 && (
          <SureButton label={menu.leave} onClick={() => session.send({ type: "leave" })} />
        )}
      </div>
      <LanguageChoice />
      <Checkbox
        label={menu.flat}
        checked={preferences.flat.value}
        onChange={(on) => (preferences.flat.value = on)}
      />
      <Dropdown
        label={menu.picture}
        value={preferences.picture.value}
        options={(["auto", "best", "fast"] as const).map((each) => [each, menu.pictures[each]])}
        onChange={(chosen) => (preferences.picture.value = chosen)}
      />
      {isHost && <TimerAndHints session={session} room={room} />}
      <h3>{lobby.players}</h3>
      <ol class="seat-list">
        {room.seats.map((seat, number) => (
          <li key={seat.id} class="row">
            <span class="grow name">
              <bdi>{nameOf(room.seats, number)}</bdi>
              <small>{seatNotes(session, room, number)}</small>
              <small>{seats.score(seat.wins, seat.topples)}</small>
            </span>
            {isHost && seat.guest && seat.guest !== session.guest.value && (
              <SureButton
                label={lobby.remove(nameOf(room.seats, number))}
                onClick={() => session.send({ type: "remove", seat_id: seat.id })}
              />
            )}
            <GiveSeat session={session} room={room} seat={seat} />
          </li>
        ))}
      </ol>
      <TakeASeat session={session} room={room} inline />
      <Guests session={session} room={room} />
      <Recovery session={session} room={room} />
      <h3>{lobby.invite}</h3>
      <Invite room={room} />
      <ScreenLink room={room} />
    </Dialog>
  );
}
