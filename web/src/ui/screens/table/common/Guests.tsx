// What the host does about people: those with no seat, and seats with nobody in them.

import { useSignal } from "@preact/signals";
import { nameOf, words } from "../../../../i18n/words";
import type { GuestView, SeatView } from "../../../../protocol/types";
import { canBeGiven } from "../../../../state/standing";
import { Dropdown, SureButton } from "../../../components/controls";
import type { AtTable } from "./props";

const labelOf = ({ name, number }: GuestView) => words.value.guests.label(name, number);

export function Guests({ session, room }: AtTable) {
  const { guests, lobby, seats } = words.value;
  const others = room.guests.filter(({ guest }) => guest !== session.guest.value);
  // Seats for the next game whose people are not among those: away, or sharing a screen.
  const alsoWaiting = room.waiting.filter(
    (seat) => seat.guest !== session.guest.value && !others.some((g) => g.guest === seat.guest),
  );
  if (!session.isHost.value || !(others.length + alsoWaiting.length)) return null;
  const refuse = ({ id }: SeatView, name: string) => (
    <SureButton
      key={id}
      label={lobby.remove(name)}
      onClick={() => session.send({ type: "remove", seat_id: id })}
    />
  );
  return (
    <>
      <h3>{guests.title}</h3>
      <ul class="guest-list">
        {others.map((each) => {
          const { guest, removed } = each;
          const waiting = room.waiting.filter((seat) => seat.guest === guest);
          return (
            <li key={guest} class="row">
              <span class="grow name">
                <bdi>{labelOf(each)}</bdi>
                <small>
                  {guests.notes[removed ? "removed" : waiting.length ? "waiting" : "watching"]}
                </small>
              </span>
              {waiting.map((seat) => refuse(seat, seat.name || labelOf(each)))}
              {removed && (
                <button type="button" onClick={() => session.send({ type: "allow", guest })}>
                  {guests.allow(each.name || labelOf(each))}
                </button>
              )}
            </li>
          );
        })}
        {alsoWaiting.map((seat) => {
          const next = [...room.seats, ...room.waiting];
          const name = nameOf(next, next.indexOf(seat));
          return (
            <li key={seat.id} class="row">
              <span class="grow name">
                <bdi>{name}</bdi>
                <small>
                  {guests.notes.waiting} {!seat.present && `· ${seats.away}`}
                </small>
              </span>
              {refuse(seat, name)}
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function GiveSeat({ session, room, seat }: AtTable & { seat: SeatView }) {
  const { guests } = words.value;
  const me = session.guest.value;
  const chosen = useSignal(me);
  if (!session.isHost.value || !canBeGiven(seat)) return null;
  const takers = room.guests.filter(({ guest, present }) => present && guest !== me);
  const guest = takers.some((each) => each.guest === chosen.value) ? chosen.value : me;
  return (
    <div class="row give">
      {takers.length > 0 && (
        <Dropdown
          label={guests.giveTo(nameOf(room.seats, room.seats.indexOf(seat)))}
          value={guest}
          options={[
            [me, guests.me],
            ...takers.map((each): [string, string] => [each.guest, labelOf(each)]),
          ]}
          onChange={(taker) => (chosen.value = taker)}
        />
      )}
      {/* Keyed, so that a confirmation never passes to another taker. */}
      <SureButton
        key={guest}
        label={guest === me ? guests.take : guests.give}
        onClick={() => session.send({ type: "give", seat_id: seat.id, guest })}
      />
    </div>
  );
}
