import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { createInput } from "../../../../input/context";
import { canGrab, grabAt } from "../../../../input/grabbing";
import { watchKeys } from "../../../../input/keys";
import { prefersReducedMotion } from "../../../../platform/reducedMotion";
import { stayAwake } from "../../../../platform/wakeLock";
import { turnSummary } from "../../../../presenters/turnText";
import { presentView } from "../../../../presenters/viewPresenter";
import { momentOf } from "../../../../state/moment";
import { isTrap } from "../../../../state/turn";
import { KeysDialog, RulesDialog } from "../../../components/Help";
import { PassingNotice } from "../../../components/PassingNotice";
import { IconButton } from "../../../components/pictures";
import { TowerSpace } from "../../../components/TowerSpace";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import { Dock } from "./Dock";
import { GameEnding } from "./ending";
import { FlatTower } from "./FlatTower";
import { LeanGauge } from "./LeanGauge";
import { Menu } from "./Menu";
import { Prompt } from "./Prompt";
import { Seats } from "./Seats";
import { Tags } from "./Tags";
import { useTurnFocus } from "./turnFocus";

/** A big screen has its `corner` in place of the buttons. */
export function PlayScreen({ corner, ...props }: InGame & { corner?: ComponentChildren }) {
  const page = usePage();
  const { notices, pointers, preferences, view, viewStatus } = page;
  const { session, room, game } = props;
  const { menu, rules } = words.value;
  const dialog = useSignal<"menu" | "rules" | "keys" | null>(null);
  const input = useMemo(() => createInput(session, view, notices), [session]);
  const toggleSound = () => (preferences.muted.value = !preferences.muted.value);
  const over = game.loser !== null;
  useLayoutEffect(() => {
    const stops = [
      watchKeys(input, {
        open: (name) => (dialog.value = name),
        toggleSound,
        sayTurn: () => notices.announce(turnSummary(session)),
      }),
    ];
    pointers.handler = {
      grab: (down) => grabAt(input, down),
      canGrab: (point) => canGrab(input, point),
    };
    return () => {
      pointers.handler = null;
      input.sender.close();
      notices.dropNews();
      for (const stop of stops) stop();
    };
  }, [input]);
  useEffect(() => (over ? undefined : stayAwake()), [over]);

  const flat = (preferences.flat.value && !session.isScreen) || !viewStatus.working.value;
  const live = momentOf(room, game, session.phase.value, session.myTurn.value);
  const ending = useMemo(
    () => new GameEnding(page, room, () => session.silent.peek()),
    [room.round, room.stage],
  );
  useLayoutEffect(() => () => ending.close(), [ending]);
  useLayoutEffect(() => {
    // Only for those who saw it fall. A phone waits for the big screen, or it would cut that short.
    const seen = session.hasPoses.value && session.phase.value === "fall";
    if (seen && (session.silent.value || (!flat && !prefersReducedMotion())))
      ending.slowMotion.value = "due";
    if (live === "over") ending.load();
  }, [ending, live, session.phase.value === "fall"]);
  const replaying = ending.slowMotion.value === "playing";
  useLayoutEffect(() => (replaying ? undefined : presentView(session, view)), [session, replaying]);
  const moment = live === "over" && ending.slowMotion.value !== "no" ? "again" : live;
  useTurnFocus(props, moment);

  const learning = preferences.lesson.value !== "over" && session.mySeats.value.length > 0;
  const close = () => (dialog.value = null);
  return (
    <main
      class={`screen play ${flat ? "flat" : ""} ${learning ? "learning" : ""} ${corner ? "tv" : ""} ${session.silent.value ? "hand" : ""}`}
      data-moment={moment}
      data-tension={isTrap(room) ? "alarm" : session.tension.value}
      data-stage={room.stage}
      data-phase={session.hasPoses.value ? session.phase.value : null}
      data-position={game.position}
      data-my-turn={String(session.myTurn.value)}
    >
      <Prompt {...props} />
      <TowerSpace>
        <FlatTower {...props} sender={input.sender} />
        {room.settings.physics && room.stage === "play" && !over && !flat && (
          <LeanGauge game={game} />
        )}
      </TowerSpace>
      {!flat && <Tags {...props} input={input} />}
      <div class="foot">
        <PassingNotice />
        <Dock
          {...props}
          sender={input.sender}
          flat={flat}
          learning={learning}
          moment={moment}
          ending={ending}
        />
      </div>
      <Seats {...props} />
      {corner ?? (
        <div class="tools">
          <IconButton icon="rules" label={rules.title} onClick={() => (dialog.value = "rules")} />
          <IconButton
            icon={preferences.muted.value ? "muted" : "sound"}
            label={preferences.muted.value ? menu.unmute : menu.mute}
            onClick={toggleSound}
          />
          <IconButton icon="menu" label={menu.title} onClick={() => (dialog.value = "menu")} />
        </div>
      )}
      {dialog.value === "rules" && <RulesDialog settings={room.settings} onClose={close} />}
      {dialog.value === "keys" && <KeysDialog onClose={close} />}
      {dialog.value === "menu" && (
        <Menu {...props} onClose={close} onKeys={() => (dialog.value = "keys")} />
      )}
    </main>
  );
}
