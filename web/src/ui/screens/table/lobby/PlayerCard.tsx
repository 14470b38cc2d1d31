import { useSignal } from "@preact/signals";
import { nameOf, words } from "../../../../i18n/words";
import { BOT_LEVELS, HANDS, MAX_NAME } from "../../../../protocol/constants";
import type { SeatView } from "../../../../protocol/types";
import { SEAT_PAINT } from "../../../../view/blockArt";
import { Character } from "../../../components/Character";
import { Dropdown } from "../../../components/controls";
import { IconButton } from "../../../components/pictures";
import { usePage } from "../../../page";
import { GiveSeat } from "../common/Guests";
import type { AtTable } from "../common/props";
import { seatNotes } from "../common/seatNotes";
import { LookDialog } from "./LookDialog";

export function PlayerCard({
  session,
  room,
  seat,
  number,
}: AtTable & { seat: SeatView; number: number }) {
  const { preferences } = usePage();
  const { lobby, looks, player } = words.value;
  const [name, isHost] = [nameOf(room.seats, number), session.isHost.value];
  const mine = seat.guest === session.guest.value;
  // What is being typed must survive other people's changes.
  const draft = useSignal<string | null>(null);
  const choosing = useSignal(false);
  const seat_id = seat.id;
  // Sent as it is typed, since the host may start the game at any moment.
  const rename = (typed: string, finished: boolean) => {
    if (number === session.mySeats.value[0]) preferences.name.set(typed.trim());
    session.send({ type: "edit", seat_id, name: typed }, !finished);
    draft.value = typed;
  };
  return (
    <li class="player" style={{ "--paint": SEAT_PAINT[seat.colour] }}>
      {mine ? (
        <button
          type="button"
          class="portrait"
          aria-label={looks.change(name)}
          onClick={() => (choosing.value = true)}
        >
          <Character look={seat} /> <small aria-hidden="true">{looks.short}</small>
        </button>
      ) : (
        <span class="portrait">
          <Character look={seat} />
        </span>
      )}
      {choosing.value && (
        <LookDialog {...{ session, room, seat }} onClose={() => (choosing.value = false)} />
      )}
      {mine ? (
        <input
          aria-label={lobby.nameOf(number + 1)}
          placeholder={player(number + 1)}
          maxLength={MAX_NAME}
          value={draft.value ?? seat.name}
          onInput={(event) => rename(event.currentTarget.value, false)}
          onChange={(event) => rename(event.currentTarget.value, true)}
          onBlur={() => (draft.value = null)}
        />
      ) : (
        <span class="name">
          <bdi>{name}</bdi>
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
      {seat.bot && seat.hand_in_use && room.settings.physics && (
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
