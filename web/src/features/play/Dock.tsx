// The buttons that the moment calls for.

import { useEffect } from "preact/hooks";
import type { GestureSender } from "../../input/gestureSender";
import { listenTo } from "../../platform/events";
import { SLOTS } from "../../protocol/constants";
import type { Moment } from "../../state/moment";
import type { AtTable, InGame } from "../../state/session";
import { Button, usePage } from "../../ui";
import { ColourButtons } from "../board/Prompt";
import { leanAdvice } from "../gauges/lean";
import { LiveMeter } from "../gauges/Tags";
import type { GameEnding } from "../result/ending";
import { GameResult } from "../result/GameResult";
import { TrialTip } from "../trials/Attempt";
import { TrialResult } from "../trials/TrialResult";
import { OffTurn } from "./OffTurn";
import { words } from "./words";

interface DockProps extends InGame {
  sender: GestureSender;
  flat: boolean;
  moment: Moment;
  ending: GameEnding;
}

export function Dock(props: DockProps) {
  const { session, game, moment } = props;
  const trial = game.trial && { ...props, ...game.trial };
  return (
    <div class={`dock ${moment}`}>
      {trial && !session.isScreen && ["take", "wait"].includes(moment) && <TrialTip {...trial} />}
      {moment === "build" && <Building {...props} />}
      {moment === "take" && <Taking {...props} />}
      {moment === "stack" && <Stacking {...props} />}
      {moment === "settle" && <p class="tip">{words.value.dock.settling}</p>}
      {moment === "name" && <Naming {...props} />}
      {moment === "wait" && !session.isScreen && !trial && <OffTurn {...props} />}
      {moment === "again" && <SlowMotion {...props} />}
      {moment === "over" &&
        (trial ? <TrialResult key={props.room.round} {...trial} /> : <GameResult {...props} />)}
    </div>
  );
}

function SlowMotion({ session, ending }: DockProps) {
  const { dock, result, skip } = words.value;
  useEffect(() => {
    const skips = (event: Event) =>
      event instanceof KeyboardEvent
        ? event.key === "Escape"
        : event.target instanceof HTMLCanvasElement;
    return listenTo(window, ["click", "keydown"], (event) => skips(event) && ending.skip());
  }, [ending]);
  return (
    <div class="row">
      <p class="tip">{session.silent.value ? dock.look : result.slowFall}</p>
      <Button data-first label={skip} onClick={() => ending.skip()} />
    </div>
  );
}

function Building({ session, room, game }: DockProps) {
  const { dock } = words.value;
  const mine = session.mySeats.value.includes(game.to_move);
  if (room.offer) return null;
  if (!mine && (!session.isHost.value || room.seats[game.to_move]?.bot)) return null;
  const lift = () => session.send({ type: "lift" }, true);
  return (
    <div class="row">
      {room.format.can_shuffle && (
        <Button label={dock.shuffle} onClick={() => session.send({ type: "shuffle" })} />
      )}
      <Button class="main" data-first label={dock.lift} onClick={lift} />
    </div>
  );
}

function Taking({ session, room, game, sender, flat }: DockProps) {
  const text = words.value.dock;
  const { physics } = room.settings;
  const waiting = session.phase.value === "pull" && session.touched.value === null;
  const block = session.selected.value ?? (flat ? session.inHand.value : null);
  const buttons = physics && block !== null;
  return (
    <>
      {flat && physics && session.phase.value === "pull" && <LiveMeter session={session} />}
      {!buttons && !(flat && physics) && <p class="tip">{physics ? text.tip : text.steadyTip}</p>}
      <div class="row">
        {buttons && (
          <>
            <Button
              data-repeats
              aria-keyshortcuts="T"
              label={text.test}
              onClick={() => sender.press(block)}
            />
            <Button
              class={game.fatal.includes(block) ? "" : "main"}
              aria-keyshortcuts="P"
              label={sender.easing.value ? text.stop : text.ease}
              onClick={() => sender.ease(block)}
            />
          </>
        )}
        {physics && (buttons || waiting) && (
          <Button aria-keyshortcuts="Escape" label={text.back} onClick={() => sender.release()} />
        )}
        <HintButton session={session} room={room} />
      </div>
    </>
  );
}

function HintButton({ session, room }: AtTable) {
  if (!room.settings.hints) return null;
  return (
    <Button
      class="hint"
      label={words.value.hand.hint}
      onClick={() => session.send({ type: "hint" })}
    />
  );
}

function Stacking({ session, room, game, flat }: DockProps) {
  const { picker } = usePage().stage.seen;
  const { dock } = words.value;
  const free = SLOTS.filter((slot) => slot in game.spots);
  // In the order in which they lie on the screen.
  const left = (slot: string) => picker.nearEnd(game.spots[slot] ?? [], 0).x;
  if (!flat) free.sort((one, other) => left(one) - left(other));
  return (
    <>
      <p class="tip">
        {leanAdvice(game, flat) || (room.settings.physics && !flat ? dock.placeTip : dock.pickSlot)}
      </p>
      <div class="row">
        {free.map((slot) => (
          <Button
            key={slot}
            class={`main slot ${slot === session.advice.value?.parsed.slot ? "hinted" : ""}`}
            data-first
            aria-label={dock.slot(slot.toUpperCase())}
            label={slot.toUpperCase()}
            onClick={() => session.send({ type: "stack", slot })}
          />
        ))}
      </div>
    </>
  );
}

function Naming({ session, room }: DockProps) {
  return (
    <div class="row colours">
      <ColourButtons
        hinted={session.advice.value?.parsed.colour}
        onName={(colour) => session.send({ type: "name", colour })}
      />
      <HintButton session={session} room={room} />
    </div>
  );
}
