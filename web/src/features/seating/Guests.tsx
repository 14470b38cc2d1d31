// What the host does about people: those with no seat, and seats with nobody in them.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { nameOf } from "../../i18n/words";
import type { GuestView, SeatView } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { Button, Dropdown, SureButton } from "../../ui";
import { canBeGiven } from "./standing";
import { words } from "./words";
import "./Guests.css";

const labelOf = ({ name, number }: GuestView) => words.value.guests.label(name, number);

/** A line in a list of people. Its children are what the host can do. */
export function Person(props: { name: string; notes: string[]; children: ComponentChildren }) {
  return (
    <li class="row person">
      <span class="grow name">
        <bdi>{props.name}</bdi>
        {props.notes.map((note) => (
          <small key={note}>{note}</small>
        ))}
      </span>
      {props.children}
    </li>
  );
}

export function Guests({ session, room }: AtTable) {
  const { guests, seats } = words.value;
  const others = room.guests.filter(({ guest }) => guest !== session.guest.value);
  // Seats for the next game whose people are not among those: away, or sharing a screen.
  const alsoWaiting = room.waiting.filter(
    (seat) => seat.guest !== session.guest.value && !others.some((g) => g.guest === seat.guest),
  );
  if (!session.isHost.value || !(others.length + alsoWaiting.length)) return null;
  const refuse = ({ id }: SeatView, name: string) => {
    const remove = () => session.send({ type: "remove", seat_id: id });
    return <SureButton key={id} label={seats.remove(name)} onClick={remove} />;
  };
  return (
    <>
      <h3>{guests.title}</h3>
      <ul class="column guest-list">
        {others.map((each) => {
          const { guest, removed } = each;
          const waiting = room.waiting.filter((seat) => seat.guest === guest);
          const note = guests.notes[removed ? "removed" : waiting.length ? "waiting" : "watching"];
          return (
            <Person key={guest} name={labelOf(each)} notes={[note]}>
              {waiting.map((seat) => refuse(seat, seat.name || labelOf(each)))}
              {removed && (
                <Button
                  label={guests.allow(each.name || labelOf(each))}
                  onClick={() => session.send({ type: "allow", guest })}
                />
              )}
            </Person>
          );
        })}
        {alsoWaiting.map((seat) => {
          const next = [...room.seats, ...room.waiting];
          const name = nameOf(next, next.indexOf(seat));
          const note = `${guests.notes.waiting} ${seat.present ? "" : `· ${seats.away}`}`;
          return (
            <Person key={seat.id} name={name} notes={[note]}>
              {refuse(seat, name)}
            </Person>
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
