// The players: in a row on a small screen, and round the far side of the table on a wide one.

import { useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { nameOf } from "../../i18n/words";
import type { SeatView } from "../../protocol/types";
import { bestAt, isGentle } from "../../state/progress/bests";
import type { InGame } from "../../state/session";
import { isTrap } from "../../state/turn";
import { BlockPicture, Character, Icon, seatStyle, usePage } from "../../ui";
import { TABLE_RADIUS } from "../../view/objects/furniture";
import { DailyTally } from "../daily/DailyScore";
import { LiveMeter } from "../gauges/Tags";
import { remarkText } from "../remarks/words";
import { moodOf } from "./drama";
import { seatNotes } from "./seatNotes";
import { TeamSign } from "./TeamSign";
import { words } from "./words";
import "./Seats.css";
import "./roundTheTable.css";

/** The share of the screen's width that the players have on each side of the tower. */
const SIDE = 0.31;

/** From 0 to 1 across the screen. Clockwise runs from left to right along the far side. */
function across(seat: number, seats: number): number {
  const left = Math.ceil(seats / 2);
  return seat < left
    ? 0.025 + (SIDE * (seat + 0.5)) / left
    : 0.975 - (SIDE * (seats - seat - 0.5)) / (seats - left);
}

export function Seats(props: InGame) {
  const { room, game } = props;
  const { stage } = usePage();
  const { seats, notes } = words.value;
  const list = useRef<HTMLOListElement>(null);
  const direction = game.clockwise ? "clockwise" : "anticlockwise";
  useEffect(() => {
    list.current?.children[game.to_move]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [game.to_move]);
  // Not by rendering, since it follows every frame.
  useSignalEffect(() => {
    const [{ picker }, places] = [stage.seen, list.current?.querySelectorAll("li") ?? []];
    const { width, height } = picker.screen;
    if (width < height) return;
    places.forEach((place, seat) => {
      const edge = picker.farEdge(TABLE_RADIUS, width * across(seat, places.length));
      place.style.setProperty("--edge", `${Math.round(edge)}px`);
    });
  });
  if (room.seats.length === 1) return <Tally {...props} />;
  return (
    <section
      class={`seats ${direction} ${room.seats.length > 3 ? "several" : ""} ${room.seats.length > 4 ? "crowd" : ""}`}
      aria-label={seats.players}
    >
      <p class="direction">
        <Icon name={direction} /> <span>{seats[direction]}</span>
      </p>
      <ol
        ref={list}
        tabIndex={0}
        aria-label={seats.players}
        style={{ "--side-seats": Math.ceil(room.seats.length / 2) }}
      >
        {room.seats.map((seat, number) => (
          <Place key={number} {...props} seat={seat} number={number} />
        ))}
      </ol>
      {room.watchers > 0 && <small class="watchers">{notes.watchers(room.watchers)}</small>}
      <Reactions {...props} />
    </section>
  );
}

function Place({ session, room, game, seat, number }: InGame & { seat: SeatView; number: number }) {
  const { seats, calls, notes } = words.value;
  const [strike, x] = [session.strike.value, across(number, room.seats.length)];
  const playing = game.loser === null && room.stage === "play";
  const line = room.match?.standings.find((each) => each.seat === number);
  const scored = !room.match && room.seats.some((each) => each.topples > 0);
  const next = playing && game.players > 2 && game.waits[number] === 1;
  const mover = playing && number === game.to_move && !session.myTurn.value;
  const pulling = mover && room.settings.physics && session.phase.value === "pull";
  const [gold, remark] = [game.gold.filter((each) => each === number).length, session.remark.value];
  const reaction = session.reactions.value.filter((each) => each.seat === number).pop();
  return (
    <li
      class={`${seat.present ? "" : "away"} ${scored || line ? "scored" : ""}`}
      style={{ ...seatStyle(seat), "--across": x, "--look-x": x < 0.5 ? 1 : -1 }}
      aria-current={number === game.to_move && game.loser === null}
    >
      <Character look={seat} mood={moodOf(room, number, session.tension.value, strike)} />
      <span class="plate">
        <bdi>{nameOf(room.seats, number)}</bdi>{" "}
        {room.settings.physics && seat.gentle && <small class="helped">{seats.gentle}</small>}{" "}
        <small class="notes">{seatNotes(session, room, number)}</small>{" "}
        {scored && <small class="score">{seats.score(seat.wins, seat.topples)}</small>}
        {line && <small class="score">{seats.points(line.points)}</small>}
      </span>
      <span class="badges">
        {game.teams.length > 0 && <TeamSign team={seat.team} />}
        {gold > 0 && <small class="won-gold">{notes.gold(gold)}</small>}
        {isTrap(room) && number === game.previous && <small class="trapper">{notes.trapper}</small>}
        {next && !isTrap(room) && <small class="next">{notes.next}</small>}
        {seat.call && <small class={`call ${seat.call}`}>{calls[seat.call]}</small>}
      </span>
      {pulling && <LiveMeter session={session} />}
      {reaction && (
        <span key={reaction} class="bubble" aria-hidden="true">
          {reaction.emoji}
        </span>
      )}
      {remark?.seat === number && (
        <span key={remark} class={`speech ${x < 0.5 ? "" : "left"}`} aria-hidden="true">
          {remarkText(room, remark)}
        </span>
      )}
      {strike?.seat === number && (
        <span key={strike} class="strike">
          <BlockPicture block={strike.block} />
        </span>
      )}
    </li>
  );
}

function Reactions({ session, room }: InGame) {
  const remark = session.remark.value;
  return (
    <div class="reactions" aria-live="polite">
      {remark && (
        <p key={remark} class="seated remark">
          <bdi>{nameOf(room.seats, remark.seat)}:</bdi> {remarkText(room, remark)}
        </p>
      )}
      {session.reactions.value.map((reaction) => (
        <p key={reaction} class={reaction.seat === null ? "" : "seated"}>
          <span>{reaction.emoji}</span>
          {reaction.seat !== null && <bdi>{nameOf(room.seats, reaction.seat)}</bdi>}
        </p>
      ))}
    </div>
  );
}

function Tally({ room, game }: InGame) {
  const { turn, notes } = words.value;

  return (
    <p class="seats tally">
      <DailyTally room={room} />
      <span>{turn.height(game.layout.length, game.stacked)}</span>
      {isGentle(room) && <span>{notes.gentle}</span>}
      {bestAt(room) > 0 && !room.format.cooperative && <span>{turn.best(bestAt(room))}</span>}
    </p>
  );
}
