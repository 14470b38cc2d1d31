import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { createInput } from "../../../../input/context";
import { canGrab, grabAt } from "../../../../input/grabbing";
import { watchKeys } from "../../../../input/keys";
import { stayAwake } from "../../../../platform/wakeLock";
import { turnSummary } from "../../../../presenters/turnText";
import { presentView } from "../../../../presenters/viewPresenter";
import { momentOf } from "../../../../state/moment";
import { KeysDialog, RulesDialog } from "../../../components/Help";
import { PassingNotice } from "../../../components/PassingNotice";
import { IconButton } from "../../../components/pictures";
import { TowerSpace } from "../../../components/TowerSpace";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import { Dock } from "./Dock";
import { FlatTower } from "./FlatTower";
import { LeanGauge } from "./LeanGauge";
import { Menu } from "./Menu";
import { Prompt } from "./Prompt";
import { Seats } from "./Seats";
import { Tags } from "./Tags";
import { useTurnFocus } from "./turnFocus";

export function PlayScreen(props: InGame) {
  const { notices, pointers, preferences, view, viewStatus } = usePage();
  const { session, room, game } = props;
  const { menu, rules } = words.value;
  const dialog = useSignal<"menu" | "rules" | "keys" | null>(null);
  const input = useMemo(() => createInput(session, view, notices), [session]);
  const toggleSound = () => (preferences.muted.value = !preferences.muted.value);
  const over = game.loser !== null;
  useLayoutEffect(() => {
    const stops = [
      presentView(session, view),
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

  const moment = momentOf(room, game, session.phase.value, session.myTurn.value);
  useTurnFocus(props, moment);

  const flat = preferences.flat.value || !viewStatus.working.value;
  const learning = preferences.lesson.value !== "over" && session.mySeats.value.length > 0;
  const close = () => (dialog.value = null);
  return (
    <main
      class={`screen play ${flat ? "flat" : ""} ${learning ? "learning" : ""}`}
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
        <Dock {...props} sender={input.sender} flat={flat} learning={learning} moment={moment} />
      </div>
      <Seats {...props} />
      <div class="tools">
        <IconButton icon="rules" label={rules.title} onClick={() => (dialog.value = "rules")} />
        <IconButton
          icon={preferences.muted.value ? "muted" : "sound"}
          label={preferences.muted.value ? menu.unmute : menu.mute}
          onClick={toggleSound}
        />
        <IconButton icon="menu" label={menu.title} onClick={() => (dialog.value = "menu")} />
      </div>
      {dialog.value === "rules" && <RulesDialog settings={room.settings} onClose={close} />}
      {dialog.value === "keys" && <KeysDialog onClose={close} />}
      {dialog.value === "menu" && (
        <Menu {...props} onClose={close} onKeys={() => (dialog.value = "keys")} />
      )}
    </main>
  );
}
