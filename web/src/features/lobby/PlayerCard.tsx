import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { nameOf, playerName } from "../../i18n/words";
import { BOT_LEVELS, HANDS, MAX_NAME } from "../../protocol/constants";
import type { Edit, PlayerChange, SeatView } from "../../protocol/types";
import type { AtTable } from "../../state/session";
import { Button, Character, Dropdown, IconButton, seatStyle, useAttempt, usePage } from "../../ui";
import { seatNotes } from "../players/seatNotes";
import { GiveSeat } from "../seating/Guests";
import { canBeGiven } from "../seating/standing";
import { LookDialog } from "./LookDialog";
import { TeamChoice } from "./Teams";
import { words } from "./words";

export function PlayerCard(props: AtTable & { seat: SeatView; number: number }) {
  const { session, room, seat, number } = props;
  const { notices, players } = usePage();
  const { lobby, looks, player, seats } = words.value;
  const [name, isHost] = [nameOf(room.seats, number), session.isHost.value];
  const mine = seat.guest === session.guest.value;
  // What is being typed must survive other people's changes.
  const draft = useSignal<string | null>(null);
  const choosing = useSignal(false);
  const seat_id = seat.id;
  const own = mine && players.holds(seat.player) ? seat.player : null;
  const keep = (change: PlayerChange) => own && players.keep(() => change, own);
  const unkept = useRef<string | null>(null);
  const keepName = () => {
    if (unkept.current !== null) keep({ name: unkept.current });
    unkept.current = null;
  };
  // A game may begin while the name is being typed.
  useEffect(() => keepName, [own]);
  // Sent as it is typed, since the host may start the game at any moment.
  const rename = (typed: string, finished: boolean) => {
    unkept.current = typed;
    if (finished) keepName();
    session.send({ type: "edit", seat_id, name: typed }, !finished);
    draft.value = typed;
  };
  const edit = (change: Omit<Edit, "type">) => session.send({ type: "edit", seat_id, ...change });
  const dress = (look: Partial<Pick<SeatView, "character" | "colour">>) => {
    edit(look);
    keep(look);
  };
  const attempt = useAttempt();
  const remember = async () => {
    const { character, colour } = seat;
    const made = await players.add({ name: seat.name, character, colour });
    edit({ player: made.id });
    notices.notify({ text: lobby.remembered(playerName(made)) });
  };
  const remove = async () => {
    const points = room.match?.standings.find((line) => line.seat === number)?.points ?? 0;
    const [title, text] = [`${seats.remove(name)}?`, lobby.removeAbout(seats.points(points))];
    if (points && !(await notices.confirm({ title, text, yes: lobby.remove }))) return;
    session.send({ type: "remove", seat_id });
  };
  const [removable, giving] = [mine || isHost, isHost && canBeGiven(seat)];
  return (
    <li class={`card player ${removable && !giving ? "removable" : ""}`} style={seatStyle(seat)}>
      {mine ? (
        <Button
          class="portrait"
          aria-label={looks.change(name)}
          onClick={() => (choosing.value = true)}
        >
          <Character look={seat} /> <small aria-hidden="true">{looks.short}</small>
        </Button>
      ) : (
        <span class="portrait">
          <Character look={seat} />
        </span>
      )}
      {choosing.value && (
        <LookDialog
          look={seat}
          taken={room.seats.filter((other) => other !== seat && !other.bot)}
          onChange={dress}
          onClose={() => (choosing.value = false)}
        />
      )}
      {mine ? (
        <input
          aria-label={seats.nameOf(number + 1)}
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
      <TeamChoice session={session} room={room} number={number} disabled={!(mine || isHost)} />
      {mine && !seat.player && seat.name && players.hasRoom.value && (
        <Button
          class="quiet"
          label={lobby.remember}
          aria-label={lobby.rememberAs(name)}
          onClick={() => attempt(remember)}
        />
      )}
      {seat.bot && (
        <Dropdown
          bare
          label={lobby.levelOf(name)}
          disabled={!isHost}
          value={seat.bot}
          options={BOT_LEVELS.map((bot) => [bot, seats.levels[bot]])}
          onChange={(bot) => edit({ bot })}
        />
      )}
      {seat.bot && seat.hand_in_use && room.settings.physics && (
        <Dropdown
          bare
          label={lobby.handOf(name)}
          disabled={!isHost}
          value={seat.hand_in_use}
          options={HANDS.map((hand) => [hand, lobby.hands[hand]])}
          onChange={(hand) => edit({ hand })}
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
            onChange={(event) => edit({ gentle: event.currentTarget.checked })}
          />
          {lobby.gentle}
        </label>
      )}
      {removable && <IconButton icon="close" label={seats.remove(name)} onClick={remove} />}
      <GiveSeat session={session} room={room} seat={seat} />
    </li>
  );
}
