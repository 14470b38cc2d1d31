// How a guest with no seat gets one, or learns why not.

import { useEffect, useRef } from "preact/hooks";
import { MAX_NAME } from "../../protocol/constants";
import type { AtTable } from "../../state/session";
import { Button, Character, Dialog, useArrival, useAttempt, usePage } from "../../ui";
import { freeLook, hasSeat, newsOf, standingOf } from "./standing";
import { words } from "./words";

/** The form for a name, or in a game a button that opens it. */
export function TakeASeat({ session, room, inline }: AtTable & { inline?: boolean }) {
  const { guests } = words.value;
  const standing = standingOf(room, session.guest.value);
  const withdraw = () => {
    for (const { guest, id } of room.waiting) {
      if (guest === session.guest.value) session.send({ type: "remove", seat_id: id });
    }
  };
  if (standing === "seated") return null;
  if (standing === "waiting") {
    return (
      <div class="row standing">
        <p class="tip">{guests.waiting}</p>
        <Button label={guests.withdraw} onClick={withdraw} />
      </div>
    );
  }
  if (standing !== "free") return <p class="tip standing">{guests[standing]}</p>;
  if (inline) return <NameForm session={session} room={room} />;
  return (
    <Button
      class="main standing"
      data-first
      label={guests.ask}
      onClick={() => (session.askingForSeat.value = true)}
    />
  );
}

function NameForm({ session, room }: AtTable) {
  const [{ players }, attempt] = [usePage(), useAttempt()];
  const { guests } = words.value;
  // Whoever is playing may have their seat on another device. This one then seats a guest.
  const playing = players.current.value;
  const elsewhere = playing && hasSeat(room, playing.id);
  const player = elsewhere ? null : playing;
  const name = session.nameDraft.value ?? player?.name ?? "";
  const me = room.guests.find(({ guest }) => guest === session.guest.value);
  const sit = (event: Event) => {
    event.preventDefault();
    attempt(async () => {
      const found = elsewhere ? null : await players.named(name.trim(), freeLook(room));
      session.send({ type: "sit", name, player: found?.id });
    });
  };
  return (
    <>
      <form class="row" data-first onSubmit={sit}>
        {player && (
          <span class="sitter">
            <Character look={player} />
          </span>
        )}
        <input
          class="grow"
          aria-label={guests.yourName}
          placeholder={guests.yourName}
          maxLength={MAX_NAME}
          value={name}
          onInput={(event) => (session.nameDraft.value = event.currentTarget.value)}
        />
        <Button type="submit" class="main" label={room.game ? guests.askShort : guests.sit} />
      </form>
      {me && <p class="soft">{guests.youAre(me.number)}</p>}
    </>
  );
}

/** Stays through every stage of a table: it tells of changes, and holds the form during a game. */
export function SeatRequest({ session, room }: AtTable) {
  const { notices } = usePage();
  const { guests } = words.value;
  const standing = standingOf(room, session.guest.value);
  const [before, playing] = [useRef(standing), room.game !== null];
  useEffect(() => {
    const news = newsOf(before.current, standing);
    before.current = standing;
    if (news === "removed" || news === "allowed") notices.notify({ text: guests[news] });
    else if (news) notices.announce(guests[news]);
    if (standing === "seated" || standing === "waiting") session.nameDraft.value = null;
    if (standing !== "free") session.askingForSeat.value = false;
  }, [standing]);
  const host = useRef(room.host);
  useEffect(() => {
    if (host.current && host.current !== room.host && session.isHost.value)
      notices.notify({ text: guests.hosting });
    host.current = room.host;
  }, [room.host]);
  useEffect(() => {
    session.askingForSeat.value =
      playing && standing === "free" && session.nameDraft.value !== null;
  }, [playing]);

  const open = session.askingForSeat.value && playing && standing === "free";
  useEffect(() => {
    const input = document.querySelector<HTMLInputElement>("dialog [data-first] input");
    if (open) input?.focus();
    if (open) input?.setSelectionRange(input.value.length, input.value.length);
  }, [open]);
  useArrival(`${playing} ${standing}`);
  if (!open) return null;
  return (
    <Dialog title={guests.ask} onClose={() => (session.askingForSeat.value = false)}>
      <NameForm session={session} room={room} />
    </Dialog>
  );
}
