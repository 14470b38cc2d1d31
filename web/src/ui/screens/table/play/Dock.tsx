// The buttons that the moment calls for.

import { useEffect } from "preact/hooks";
import { words } from "../../../../i18n/words";
import type { GestureSender } from "../../../../input/gestureSender";
import { leanAdvice } from "../../../../presenters/turnText";
import { COLOURS, SLOTS } from "../../../../protocol/constants";
import type { Moment } from "../../../../state/moment";
import { BlockPicture } from "../../../components/pictures";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import type { GameEnding } from "./ending";
import { GameResult } from "./GameResult";
import { Lesson } from "./Lesson";
import { OffTurn } from "./OffTurn";
import { LiveMeter } from "./Tags";

interface DockProps extends InGame {
  sender: GestureSender;
  flat: boolean;
  learning: boolean;
  moment: Moment;
  ending: GameEnding;
}

export function Dock(props: DockProps) {
  const { session, learning, moment } = props;
  const teaching = learning && ["take", "stack", "wait"].includes(moment);
  return (
    <div class={`dock ${moment} ${teaching ? "teaching" : ""}`}>
      {teaching && <Lesson {...props} />}
      {moment === "build" && <Building {...props} />}
      {moment === "take" && <Taking {...props} />}
      {moment === "stack" && <Stacking {...props} />}
      {moment === "settle" && <p class="tip">{words.value.hand.settling}</p>}
      {moment === "name" && <Naming {...props} />}
      {moment === "wait" && !session.isScreen && <OffTurn {...props} />}
      {moment === "again" && <SlowMotion {...props} />}
      {moment === "over" && <GameResult {...props} />}
    </div>
  );
}

function SlowMotion({ session, ending }: DockProps) {
  const { view } = usePage();
  const { replay, lesson, tv } = words.value;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    view.canvas.addEventListener("click", () => ending.skip(), options);
    window.addEventListener("keydown", ({ key }) => key === "Escape" && ending.skip(), options);
    return () => listening.abort();
  }, [ending]);
  return (
    <div class="row">
      <p class="tip">{session.silent.value ? tv.look : replay.slowFall}</p>
      <button type="button" data-first onClick={() => ending.skip()}>
        {lesson.skip}
      </button>
    </div>
  );
}

function Building({ session, room, game }: DockProps) {
  const { hand } = words.value;
  const mine = session.mySeats.value.includes(game.to_move);
  if (!mine && (!session.isHost.value || room.seats[game.to_move]?.bot)) return null;
  return (
    <div class="row">
      {!room.daily && (
        <button type="button" onClick={() => session.send({ type: "shuffle" })}>
          {hand.shuffle}
        </button>
      )}
      <button
        type="button"
        class="main"
        data-first
        onClick={() => session.send({ type: "lift" }, true)}
      >
        {hand.lift}
      </button>
    </div>
  );
}

function Taking({ session, room, game, sender, flat }: DockProps) {
  const text = words.value.hand;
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
            <button
              type="button"
              data-repeats
              aria-keyshortcuts="T"
              onClick={() => sender.press(block)}
            >
              {text.test}
            </button>
            <button
              type="button"
              class={game.fatal.includes(block) ? "" : "main"}
              aria-keyshortcuts="P"
              onClick={() => sender.ease(block)}
            >
              {sender.easing.value ? text.stop : text.ease}
            </button>
          </>
        )}
        {physics && (buttons || waiting) && (
          <button type="button" aria-keyshortcuts="Escape" onClick={() => sender.release()}>
            {text.back}
          </button>
        )}
        <HintButton session={session} room={room} />
      </div>
    </>
  );
}

function HintButton({ session, room }: Pick<InGame, "session" | "room">) {
  if (!room.settings.hints) return null;
  return (
    <button type="button" class="hint" onClick={() => session.send({ type: "hint" })}>
      {words.value.hand.hint}
    </button>
  );
}

function Stacking({ session, room, game, flat }: DockProps) {
  const { view, viewStatus } = usePage();
  const { hand } = words.value;
  const free = SLOTS.filter((slot) => slot in game.spots);
  // In the order in which they lie on the screen.
  viewStatus.drawn.value;
  const left = (slot: string) => view.picker.nearEnd(game.spots[slot] ?? [], 0).x;
  if (!flat) free.sort((one, other) => left(one) - left(other));
  return (
    <>
      <p class="tip">
        {leanAdvice(game, flat) || (room.settings.physics && !flat ? hand.placeTip : hand.pickSlot)}
      </p>
      <div class="row">
        {free.map((slot) => (
          <button
            key={slot}
            type="button"
            class={`main slot ${slot === session.advice.value?.parsed.slot ? "hinted" : ""}`}
            data-first
            aria-label={hand.slot(slot.toUpperCase())}
            onClick={() => session.send({ type: "stack", slot })}
          >
            {slot.toUpperCase()}
          </button>
        ))}
      </div>
    </>
  );
}

/** Part of the page and not a dialog, so there is nothing to close by mistake. */
function Naming({ session, room }: DockProps) {
  return (
    <div class="row colours">
      {COLOURS.map((colour) => (
        <button
          key={colour}
          type="button"
          class={colour === session.advice.value?.parsed.colour ? "hinted" : ""}
          data-first
          onClick={() => session.send({ type: "name", colour })}
        >
          <BlockPicture block={colour} />
          {words.value.colour(colour)}
        </button>
      ))}
      <HintButton session={session} room={room} />
    </div>
  );
}
