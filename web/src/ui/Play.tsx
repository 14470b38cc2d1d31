import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { lesson } from "../game/lesson";
import { momentOf } from "../game/moment";
import { dropNews } from "../game/notices";
import { putOnStage } from "../game/staging";
import { words } from "../i18n/words";
import { grabAt } from "../input/grabbing";
import { Hand } from "../input/hand";
import { watchKeys } from "../input/keys";
import { pointing } from "../input/pointer";
import type { GameView } from "../net/protocol";
import { stage } from "../scene/stage";
import { stayAwake } from "../sense/awake";
import { muted } from "../sense/sound";
import { Dock } from "./Dock";
import { FlatTower, preferFlat } from "./FlatTower";
import { Keys, Rules } from "./Help";
import type { AtTable } from "./Lobby";
import { Menu } from "./Menu";
import { Prompt } from "./Prompt";
import { IconButton } from "./pictures";
import { Seats } from "./Seats";
import { Tags } from "./Tags";
import { useTurnFocus } from "./turnFocus";
import { PassingNotice, Window } from "./Window";

export interface InGame extends AtTable {
  game: GameView;
}

export function Play(props: InGame) {
  const { session, room, game } = props;
  const { menu, rules } = words.value;
  const dialog = useSignal<"menu" | "rules" | "keys" | null>(null);
  const hand = useMemo(() => new Hand(session), [session]);
  const over = game.loser !== null;
  useLayoutEffect(() => {
    const stops = [putOnStage(session), watchKeys(session, hand, (name) => (dialog.value = name))];
    pointing.handler = {
      grab: (touch) => grabAt(session, hand, touch),
      canGrab(point) {
        const [now, block] = [
          session.game.value,
          stage.picker.pick(stage.poses, point)?.block ?? -1,
        ];
        return session.myTurn.value && (now?.held === block || !!now?.matches.includes(block));
      },
    };
    return () => {
      pointing.handler = null;
      hand.close();
      dropNews();
      for (const stop of stops) stop();
    };
  }, [session, hand]);
  useEffect(() => (over ? undefined : stayAwake()), [over]);

  const moment = momentOf(room, game, session.phase.value, session.myTurn.value);
  useTurnFocus(props, moment);

  const flat = preferFlat.value || !stage.working.value;
  const learning = lesson.value !== "over" && session.mySeats.value.length > 0;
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
      <Window>
        <FlatTower {...props} hand={hand} />
      </Window>
      {!flat && <Tags {...props} />}
      <div class="foot">
        <PassingNotice />
        <Dock {...props} hand={hand} flat={flat} learning={learning} moment={moment} />
      </div>
      <Seats {...props} />
      <div class="tools">
        <IconButton icon="rules" label={rules.title} onClick={() => (dialog.value = "rules")} />
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label={muted.value ? menu.unmute : menu.mute}
          onClick={() => (muted.value = !muted.value)}
        />
        <IconButton icon="menu" label={menu.title} onClick={() => (dialog.value = "menu")} />
      </div>
      {dialog.value === "rules" && <Rules settings={room.settings} onClose={close} />}
      {dialog.value === "keys" && <Keys onClose={close} />}
      {dialog.value === "menu" && (
        <Menu {...props} onClose={close} onKeys={() => (dialog.value = "keys")} />
      )}
    </main>
  );
}
