// Looking back. This screen has no socket, so nothing done here can reach a game.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { explain, nameOf, words } from "../../../i18n/words";
import { addressOf, type Route } from "../../../net/address";
import type { StoredGame } from "../../../net/api";
import { prefersReducedMotion } from "../../../platform/reducedMotion";
import { moveText } from "../../../presenters/turnText";
import { PAGES } from "../../../protocol/constants";
import type { Replay } from "../../../protocol/types";
import { Playback } from "../../../replay/playback";
import { Timeline } from "../../../replay/timeline";
import { towerFraming } from "../../../view/orbit";
import { Link } from "../../components/Link";
import { MessageScreen, WaitingScreen } from "../../components/MessageScreen";
import { OpenFile } from "../../components/OpenFile";
import { PassingNotice } from "../../components/PassingNotice";
import { BlockPicture, IconButton } from "../../components/pictures";
import { SaveButton } from "../../components/SaveButton";
import { TowerSpace } from "../../components/TowerSpace";
import { VideoButton } from "../../components/VideoButton";
import { useAnswer } from "../../hooks/answer";
import { useArrival } from "../../hooks/focus";
import { usePage } from "../../page";
import { ShareButton } from "../../share/ShareButton";
import { NextGame } from "./NextGame";
import { ReviewDock } from "./ReviewDock";

interface ReplayProps {
  stored?: StoredGame;
  /** Begin at the review. */
  review?: boolean;
}

export function ReplayScreen({ code, round, share, review }: Route & { review?: boolean }) {
  const stored = share ? { share } : round ? { code, round } : undefined;
  const { api, openedReplay, sound, view } = usePage();
  const { answer, refusal, retry } = useAnswer(async () => {
    const replay = await (stored ? api.storedReplay(stored) : openedReplay.get());
    return { replay, playback: new Playback(replay, await Timeline.load(replay), view, sound) };
  });
  if (refusal?.code === "no_such_game" && !stored) {
    return (
      <MessageScreen text={words.value.replay.openAgain}>
        <OpenFile />
      </MessageScreen>
    );
  }
  if (refusal) {
    return <MessageScreen text={explain(refusal)} action={[words.value.connection.retry, retry]} />;
  }
  return answer ? <ReplayViewer {...answer} stored={stored} review={review} /> : <WaitingScreen />;
}

function ReplayViewer({
  replay,
  playback,
  stored,
  review,
}: ReplayProps & { replay: Replay; playback: Playback }) {
  const { api, openedReplay, view, viewStatus } = usePage();
  const reviewing = useSignal(review ?? false);
  const askReview = () => (stored ? api.storedReview(stored) : openedReplay.review());
  const { replay: text, home, tower } = words.value;
  useArrival(reviewing.value);
  useEffect(() => {
    view.show(replay.blocks, playback);
    view.tray.putAway();
    view.orbit.frame(towerFraming(playback.height), true);
    if (!review && !prefersReducedMotion()) playback.play();
  }, [playback]);
  const [time, playing] = [playback.time.value, playback.playing.value];
  const made = playback.moves.filter((at) => at <= time).length;
  // While playing, the caption tells of the move that is under way.
  const number = playing ? Math.min(made + 1, playback.moves.length) : made;
  const turning = replay.turning_point;
  const stop = (at: number) => {
    playback.playing.value = false;
    playback.seek(at);
  };
  const table = stored && "code" in stored && stored;
  const names = replay.players.map((_, seat) => nameOf(replay.players, seat)).join(", ");
  const block = replay.steps[number - 1]?.block;
  return (
    <main class={`screen play replay ${reviewing.value ? "review" : ""}`}>
      <header class="prompt">
        <div class="grow">
          <h1>{number ? text.move(number, playback.moves.length) : text.title}</h1>
          <p class="asked" aria-live={playing ? "off" : "polite"}>
            {caption(replay, number)}
          </p>
        </div>
        <div class="pictures">{block && <BlockPicture block={block} />}</div>
        <div class="asides">
          {turning === number && !reviewing.value && (
            <p class="trap">{text.lostFrom(nameOf(replay.players, replay.loser ?? 0))}</p>
          )}
        </div>
      </header>
      <TowerSpace>
        {!viewStatus.working.value && <p class="tip">{tower.noReplay}</p>}
        {table && <NextGame {...table} />}
      </TowerSpace>
      {reviewing.value ? (
        <ReviewDock replay={replay} playback={playback} ask={askReview} />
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
            <span data-repeats>
              <IconButton
                icon="previous"
                label={text.previous}
                onClick={() => stop(playback.moves[made - 2] ?? 0)}
              />
            </span>
            <span data-first>
              <IconButton
                icon={playing ? "pause" : "play"}
                label={playing ? text.pause : text.play}
                onClick={() => (playing ? stop(time) : playback.play())}
              />
            </span>
            {turning !== null && (
              <IconButton
                icon="flag"
                label={text.turningPoint}
                onClick={() => stop(playback.moves[turning - 1] ?? 0)}
              />
            )}
            <span data-repeats>
              <IconButton
                icon="next"
                label={text.next}
                onClick={() => stop(playback.moves[made] ?? playback.length)}
              />
            </span>
            {playback.fall !== null && (
              <VideoButton
                fall={{ replay, timeline: playback.timeline }}
                caption={caption(replay, replay.steps.length)}
              />
            )}
            {stored && replay.loser !== null && (
              <ShareButton text={text.shared(names)} game={stored} />
            )}
          </div>
          <div class="row">
            <button
              type="button"
              onClick={() => {
                stop(time);
                reviewing.value = true;
              }}
            >
              {words.value.review.title}
            </button>
            {playback.fall !== null && (
              <button type="button" onClick={() => playback.playFall()}>
                {text.slowFall}
              </button>
            )}
          </div>
        </div>
      )}
      <nav class="tools">
        {reviewing.value ? (
          <button type="button" onClick={() => (reviewing.value = false)}>
            {text.title}
          </button>
        ) : (
          stored && <SaveButton {...stored} />
        )}
        {table && <Link to={addressOf("table", table)}>{text.toTable}</Link>}
        <Link to={PAGES.start}>{home}</Link>
      </nav>
      <PassingNotice />
    </main>
  );
}

function caption({ steps, players }: Replay, number: number): string {
  const { result, replay, seats } = words.value;
  const step = steps[number - 1];
  if (!step) return replay.beginning;
  const note = players[step.seat]?.gentle ? ` (${seats.gentle})` : "";
  const player = nameOf(players, step.seat) + note;
  const name = step.stand_in ? replay.standIn(player) : player;
  return step.parsed ? moveText(name, step.parsed, step.block ?? "") : result.lost(name);
}
