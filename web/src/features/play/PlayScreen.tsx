import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { stopAll } from "../../platform/events";
import { prefersReducedMotion } from "../../platform/reducedMotion";
import { stayAwake } from "../../platform/wakeLock";
import { isDecided, momentOf } from "../../state/moment";
import type { InGame } from "../../state/session";
import { isTrap } from "../../state/turn";
import { classes, IconButton, PassingNotice, RulesDialog, TowerSpace, usePage } from "../../ui";
import { LeanGauge } from "../gauges/LeanGauge";
import { Tags } from "../gauges/Tags";
import { Seats } from "../players/Seats";
import { GameEnding } from "../result/ending";
import { TrialPrompt } from "../trials/Attempt";
import { GhostHand } from "../trials/GhostHand";
import { Marks } from "../trials/Marks";
import { words as trialWords } from "../trials/words";
import { TwistCards } from "../twists/Cards";
import { TwistMarks } from "../twists/Gauges";
import { useTwistLook } from "../twists/useTwistLook";
import { twistText } from "../twists/words";
import { Dock } from "./Dock";
import { FlatTower } from "./FlatTower";
import { KeysDialog, Menu } from "./Menu";
import { TurnPrompt } from "./TurnPrompt";
import { useTurnFocus } from "./turnFocus";
import { trapOf, turnSummary } from "./turnText";
import { words } from "./words";
import "./play.css";

/** In ms: how long a big screen keeps a fall, and then its result, when a phone has gone on. */
const [FALL_SHOWN, RESULT_SHOWN] = [20_000, 7_000];

/** A big screen has its `corner` in place of the buttons. */
export function PlayScreen({ corner, ...props }: InGame & { corner?: ComponentChildren }) {
  const page = usePage();
  const { hands, notices, preferences, stage } = page;
  const { session, room, game } = props;
  const { menu, rules } = words.value;
  const dialog = useSignal<"menu" | "rules" | "keys" | null>(null);
  const input = useMemo(() => hands.atTable(session), [session]);
  const toggleSound = () => (preferences.muted.value = !preferences.muted.value);
  const [over, trial] = [isDecided(game), game.trial && { ...props, ...game.trial }];
  useLayoutEffect(() => {
    const stop = input.start({
      open: (name) => (dialog.value = name),
      toggleSound,
      sayTurn: () => notices.announce(turnSummary(session)),
    });
    return stopAll(stop, () => notices.dropNews());
  }, [input]);
  useEffect(() => (over ? undefined : stayAwake()), [over]);

  const flat = (preferences.flat.value && !session.isScreen) || !stage.working.value;
  const live = momentOf(room, game, session.phase.value, session.myTurn.value);
  const ending = useMemo(
    () => new GameEnding(page, room, () => session.silent.peek()),
    [room.round, room.stage],
  );
  useLayoutEffect(() => () => ending.close(), [ending]);
  useLayoutEffect(() => {
    // Nothing may stand between the end of a trial and the next try.
    if (trial) return;
    // Only for those who saw it fall. A phone waits for the big screen, or it would cut that short.
    const seen = session.hasPoses.value && session.phase.value === "fall";
    if (seen && (session.silent.value || (!flat && !prefersReducedMotion())))
      ending.slowMotion.value = "due";
    if (live === "over") ending.load();
  }, [ending, live, session.phase.value === "fall"]);
  const replaying = ending.slowMotion.value === "playing";
  useLayoutEffect(() => (replaying ? undefined : stage.showTable(session)), [session, replaying]);
  const moment = live === "over" && ending.slowMotion.value !== "no" ? "again" : live;
  useTurnFocus(props, moment);
  useTwistLook(room.twist, game.marked, session.torch.lit.value);
  useLayoutEffect(() => {
    if (session.isScreen && over) session.linger(moment === "over" ? RESULT_SHOWN : FALL_SHOWN);
  }, [over, moment]);

  const gauged =
    room.settings.physics && room.stage === "play" && !over && !flat && !trial?.trial.lesson;
  const troubled = room.trouble || session.transport.state.value !== "open";
  const urgent = notices.shown.value && (troubled || trapOf(room, game));
  const kinds = { flat, trial, gauged, urgent, tv: corner, hand: session.silent.value };
  const close = () => (dialog.value = null);
  return (
    <main
      class={classes("screen play", { ...kinds, listed: flat && !corner })}
      data-moment={moment}
      data-tension={isTrap(room) ? "alarm" : session.tension.value}
      data-stage={room.stage}
      data-phase={session.hasPoses.value ? session.phase.value : null}
      data-position={game.position}
      data-my-turn={String(session.myTurn.value)}
    >
      {trial ? <TrialPrompt {...trial} /> : <TurnPrompt {...props} />}
      <TowerSpace>
        <FlatTower {...props} sender={input.sender} />
        {gauged && <LeanGauge game={game} />}
        <TwistCards {...props} />
      </TowerSpace>
      {!flat && <TwistMarks {...props} />}
      {trial && !flat && <Marks {...trial} />}
      {trial && session.mySeats.value.includes(0) && <GhostHand {...trial} flat={flat} />}
      {!flat && !(trial && over && game.held !== null) && <Tags {...props} input={input} />}
      <div class="foot">
        <PassingNotice />
        <Dock {...props} {...{ flat, moment, ending }} sender={input.sender} />
      </div>
      {(!trial || game.players > 1) && <Seats {...props} />}
      {corner ?? (
        <div class="tools">
          {trial && !over && session.mySeats.value.includes(0) && (
            <IconButton
              icon="anticlockwise"
              label={trialWords.value.trials.again}
              onClick={() => session.send({ type: "rematch" })}
            />
          )}
          <IconButton icon="rules" label={rules.title} onClick={() => (dialog.value = "rules")} />
          <IconButton
            icon={preferences.muted.value ? "muted" : "sound"}
            label={preferences.muted.value ? menu.unmute : menu.mute}
            onClick={toggleSound}
          />
          <IconButton icon="menu" label={menu.title} onClick={() => (dialog.value = "menu")} />
        </div>
      )}
      {dialog.value === "rules" && (
        <RulesDialog
          settings={room.settings}
          twist={room.twist && twistText(room.twist)}
          onClose={close}
        />
      )}
      {dialog.value === "keys" && <KeysDialog onClose={close} />}
      {dialog.value === "menu" && (
        <Menu {...props} onClose={close} onKeys={() => (dialog.value = "keys")} />
      )}
    </main>
  );
}
