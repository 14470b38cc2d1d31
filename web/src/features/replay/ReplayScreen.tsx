// Looking back. This screen has no socket, so nothing done here can reach a game.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { moveText } from "../../i18n/moves";
import { nameOf, namesOf } from "../../i18n/words";
import { addressOf, type Route } from "../../net/address";
import type { StoredGame } from "../../net/api";
import { prefersReducedMotion } from "../../platform/reducedMotion";
import type { Replay } from "../../protocol/types";
import { Timeline } from "../../state/replay/timeline";
import {
  Button,
  HomeLink,
  IconButton,
  Link,
  MessageScreen,
  NoAnswer,
  PassingNotice,
  type Playback,
  TowerSpace,
  useAnswer,
  useArrival,
  usePage,
} from "../../ui";
import { Prompt } from "../board/Prompt";
import { ReviewDock, reviewTitle } from "../review/ReviewDock";
import { ShareButton, sharePath } from "../share/ShareButton";
import { TwistTag } from "../twists/Cards";
import { knownTwist } from "../twists/looks";
import { useTwistLook } from "../twists/useTwistLook";
import { OpenFile, SaveButton, VideoButton } from "./files";
import { NextGame } from "./NextGame";
import { words } from "./words";
import "./ReplayScreen.css";

export function ReplayScreen({ code, round, share, review }: Route & { review?: boolean }) {
  const stored = share ? { share } : round ? { code, round } : undefined;
  const { api, openedReplay, sound, stage } = usePage();
  const { answer, ...asking } = useAnswer(async () => {
    const replay = await (stored ? api.storedReplay(stored) : openedReplay.get());
    return stage.playback(await Timeline.load(replay), sound);
  });
  if (asking.refusal?.code === "no_such_game" && !stored) {
    return (
      <MessageScreen text={words.value.replay.openAgain}>
        <div class="column" data-first>
          <OpenFile />
        </div>
      </MessageScreen>
    );
  }
  if (!answer) return <NoAnswer {...asking} />;
  return <ReplayViewer playback={answer} stored={stored} review={review} />;
}

function ReplayViewer(props: { playback: Playback; stored?: StoredGame; review?: boolean }) {
  const { playback, stored, review } = props;
  const { replay } = playback.timeline;
  const { api, openedReplay, router, stage } = usePage();
  const reviewing = useSignal(review ?? false);
  const askReview = () => (stored ? api.storedReview(stored) : openedReplay.review());
  const { replay: text, steps } = words.value;
  const twist = knownTwist(replay.twist);
  useArrival(reviewing.value);
  useTwistLook(twist, replay.marked, null);
  useEffect(() => {
    playback.show();
    if (!review && !prefersReducedMotion()) playback.play();
  }, [playback]);
  const [time, playing] = [playback.time.value, playback.playing.value];
  const made = playback.moves.filter((at) => at <= time).length;
  // While playing, the caption tells of the move that is under way.
  const number = playing ? Math.min(made + 1, playback.moves.length) : made;
  const turning = replay.cooperative ? null : replay.turning_point;
  const stop = (at: number) => {
    playback.playing.value = false;
    playback.seek(at);
  };
  const stopAt = (move: number) =>
    stop(playback.moves[move - 1] ?? (move > 0 ? playback.length : 0));
  const openReview = () => {
    stop(time);
    reviewing.value = true;
  };
  const table = stored && "code" in stored && stored;
  // People pass on what the address bar shows, and a table's code would let the reader sit down.
  const shared = useAnswer(async () => api.reachable && table && sharePath(api, table)).answer;
  useEffect(() => void (shared && router.showAs(review ? `${shared}/review` : shared)), [shared]);

  const block = replay.steps[number - 1]?.block;
  return (
    <main class={`screen play replay ${reviewing.value ? "review" : ""}`}>
      <Prompt
        title={number ? text.move(number, playback.moves.length) : text.title}
        text={caption(replay, number)}
        live={playing ? "off" : "polite"}
        pictures={block ? [block] : []}
      >
        {twist && <TwistTag twist={twist} />}
        {turning === number && !reviewing.value && (
          <p class="trap">{text.lostFrom(nameOf(replay.players, replay.loser ?? 0))}</p>
        )}
      </Prompt>
      <TowerSpace>
        {!stage.working.value && <p class="tip">{text.noReplay}</p>}
        {table && <NextGame {...table} />}
      </TowerSpace>
      {reviewing.value ? (
        <ReviewDock playback={playback} ask={askReview} />
      ) : (
        <div class="dock">
          <div class="scrubber">
            <input
              type="range"
              aria-label={text.time}
              aria-valuetext={text.move(made, playback.moves.length)}
              max={playback.length}
              value={time}
              step="any"
              onInput={(event) => stop(Number(event.currentTarget.value))}
            />
            {turning !== null && (
              <span
                class="flag"
                style={{ "--part": (playback.moves[turning - 1] ?? 0) / playback.length }}
              />
            )}
          </div>
          <div class="row">
            <IconButton
              icon="previous"
              label={steps.previous}
              data-repeats
              onClick={() => stopAt(made - 1)}
            />
            <IconButton
              icon={playing ? "pause" : "play"}
              label={playing ? text.pause : text.play}
              data-first
              onClick={() => (playing ? stop(time) : playback.play())}
            />
            {turning !== null && (
              <IconButton icon="flag" label={text.turningPoint} onClick={() => stopAt(turning)} />
            )}
            <IconButton
              icon="next"
              label={steps.next}
              data-repeats
              onClick={() => stopAt(made + 1)}
            />
            {playback.fall !== null && (
              <VideoButton
                fall={playback.timeline}
                caption={caption(replay, replay.steps.length)}
              />
            )}
            {stored && replay.loser !== null && (
              <ShareButton text={text.shared(namesOf(replay.players))} game={stored} />
            )}
          </div>
          <div class="row">
            <Button label={reviewTitle(replay)} onClick={openReview} />
            {playback.fall !== null && (
              <Button label={words.value.result.slowFall} onClick={() => playback.playFall()} />
            )}
          </div>
        </div>
      )}
      <nav class="tools">
        {reviewing.value ? (
          <Button label={text.title} onClick={() => (reviewing.value = false)} />
        ) : (
          stored && <SaveButton game={stored} />
        )}
        {table && <Link to={addressOf("table", table)} label={text.toTable} />}
        <HomeLink />
      </nav>
      <PassingNotice />
    </main>
  );
}

function caption({ steps, players, cooperative, out_of_time }: Replay, number: number): string {
  const { result, replay, seats } = words.value;
  const step = steps[number - 1];
  if (!step) return replay.beginning;
  const note = players[step.seat]?.gentle ? ` (${seats.gentle})` : "";
  const player = nameOf(players, step.seat) + note;
  const name = step.stand_in ? seats.standingIn(player) : player;
  if (step.parsed) return moveText(name, step.parsed, step.block ?? "");
  if (cooperative) return replay.fell;
  return out_of_time ? result.outOfTime(name) : result.lost(name);
}
