import { nameOf } from "../../i18n/words";
import { PAGES } from "../../protocol/constants";
import type { AtTable } from "../../state/session";
import { Button, Dialog, HomeLink, Link, SureButton } from "../../ui";
import { Invite } from "../invite/Invite";
import { seatNotes } from "../players/seatNotes";
import { SaveButton } from "../replay/files";
import { GiveSeat, Guests, Person } from "../seating/Guests";
import { Recovery } from "../seating/Recovery";
import { TakeASeat } from "../seating/TakeASeat";
import { useSettings } from "../settings/change";
import { DeviceSettings } from "../settings/DeviceSettings";
import { TimerAndHints } from "../settings/GameSettings";
import { words } from "./words";

export function Menu(props: AtTable & { onClose(): void; onKeys(): void }) {
  const { session, room, onClose, onKeys } = props;
  const settings = useSettings(props);
  const { menu, keys, seats, result, titles } = words.value;
  const isHost = session.isHost.value;
  const company = session.hasCompany.value;
  return (
    <Dialog title={menu.title} onClose={onClose}>
      <div class="pair">
        <HomeLink />
        {room.game?.trial && <Link to={PAGES.trials} label={titles.trials} />}
        <Button label={keys.title} onClick={onKeys} />
        {room.stage === "play" && <SaveButton game={room} />}
        {room.stage === "build" && isHost && (
          <Button label={result.change} onClick={() => session.send({ type: "reopen" })} />
        )}
        {company && session.mySeats.value.length > 0 && (
          <SureButton label={menu.leave} onClick={() => session.send({ type: "leave" })} />
        )}
      </div>
      <DeviceSettings />
      {isHost && !room.game?.trial && <TimerAndHints {...settings} />}
      <h3>{seats.players}</h3>
      <ol class="column seat-list">
        {room.seats.map((seat, number) => (
          <Person
            key={seat.id}
            name={nameOf(room.seats, number)}
            notes={[seatNotes(session, room, number), seats.score(seat.wins, seat.topples)]}
          >
            {isHost && seat.guest && seat.guest !== session.guest.value && (
              <SureButton
                label={seats.remove(nameOf(room.seats, number))}
                onClick={() => session.send({ type: "remove", seat_id: seat.id })}
              />
            )}
            <GiveSeat session={session} room={room} seat={seat} />
          </Person>
        ))}
      </ol>
      <TakeASeat session={session} room={room} inline />
      <Guests session={session} room={room} />
      <Recovery session={session} room={room} />
      <h3>{titles.invite}</h3>
      <Invite room={room} />
    </Dialog>
  );
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const { keys } = words.value;
  return (
    <Dialog title={keys.title} onClose={onClose}>
      <dl class="legend keys">
        {keys.list.map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
