// Looking back. This screen has no socket, so nothing done here can reach a game.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { blockName, explain, nameOf, words } from "../i18n/words";
import { tableAddress } from "../net/address";
import { asRefusal, type Refusal, storedReplay } from "../net/api";
import type { Replay } from "../net/protocol";
import { Film } from "../replay/film";
import { openedReplay } from "../replay/opened";
import { calm } from "../scene/comfort";
import { towerShot } from "../scene/orbit";
import { stage } from "../scene/stage";
import { useArrival } from "./arrival";
import { Message, Waiting } from "./Message";
import { NextGame } from "./NextGame";
import { BlockPicture, IconButton } from "./pictures";
import { Link } from "./route";
import { SaveButton } from "./SaveButton";
import { PassingNotice, Window } from "./Window";
import { OpenFile } from "./waysIn";

interface Stored {
  stored?: { code: string; round: number };
}

export function ReplayScreen({ stored }: Stored) {
  const shown = useSignal<{ replay: Replay; film: Film } | null>(null);
  const refusal = useSignal<Refusal | null>(null);
  const load = async () => {
    refusal.value = null;
    try {
      const replay = await (stored ? storedReplay(stored.code, stored.round) : openedReplay());
      shown.value = { replay, film: await Film.develop(replay) };
    } catch (error) {
      refusal.value = asRefusal(error);
    }
  };
  useEffect(() => void load(), []);
  if (refusal.value?.code === "no_such_game" && !stored) {
    return (
      <Message text={words.value.replay.openAgain}>
        <OpenFile />
      </Message>
    );
  }
  if (refusal.value) {
    return <Message text={explain(refusal.value)} action={[words.value.link.retry, load]} />;
  }
  return shown.value ? <Projector {...shown.value} stored={stored} /> : <Waiting />;
}

function Projector({ replay, film, stored }: Stored & { replay: Replay; film: Film }) {
  const { replay: text, home, tower } = words.value;
  useArrival();
  useEffect(() => {
    stage.show(replay.blocks, film);
    stage.tray.putAway();
    stage.places.seat(null);
    stage.orbit.frame(towerShot(film.height), true);
    if (!calm()) film.play();
  }, [film]);
  const [time, playing] = [film.time.value, film.playing.value];
  const made = film.moves.filter((at) => at <= time).length;
  // While playing, the caption tells of the move that is under way.
  const number = playing ? Math.min(made + 1, film.moves.length) : made;
  const turning = replay.turning_point;
  const stop = (at: number) => {
    film.playing.value = false;
    film.seek(at);
  };
  const block = replay.steps[number - 1]?.block;
  return (
    <main class="screen play replay">
      <header class="prompt">
        <div class="grow">
          <h1>{number ? text.move(number, film.moves.length) : text.title}</h1>
          <p class="asked" aria-live={playing ? "off" : "polite"}>
            {caption(replay, number)}
          </p>
        </div>
        <div class="pictures">{block && <BlockPicture block={block} />}</div>
        <div class="asides">
          {turning === number && (
            <p class="trap">{text.lostFrom(nameOf(replay.players, replay.loser ?? 0))}</p>
          )}
        </div>
      </header>
      <Window>
        {!stage.working.value && <p class="tip">{tower.noReplay}</p>}
        {stored && <NextGame {...stored} />}
      </Window>
      <div class="dock">
        <div class="scrubber">
          <input
            type="range"
            aria-label={text.time}
            aria-valuetext={text.move(made, film.moves.length)}
            max={film.length}
            value={time}
            step="any"
            onInput={(event) => stop(Number(event.currentTarget.value))}
          />
          {turning !== null && (
            <span class="flag" style={{ "--part": (film.moves[turning - 1] ?? 0) / film.length }} />
          )}
        </div>
        <div class="row">
          <span data-repeats>
            <IconButton
              icon="previous"
              label={text.previous}
              onClick={() => stop(film.moves[made - 2] ?? 0)}
            />
          </span>
          <span data-first>
            <IconButton
              icon={playing ? "pause" : "play"}
              label={playing ? text.pause : text.play}
              onClick={() => (playing ? stop(time) : film.play())}
            />
          </span>
          <span data-repeats>
            <IconButton
              icon="next"
              label={text.next}
              onClick={() => stop(film.moves[made] ?? film.length)}
            />
          </span>
        </div>
        <div class="row">
          {turning !== null && (
            <button type="button" onClick={() => stop(film.moves[turning - 1] ?? 0)}>
              {text.turningPoint}
            </button>
          )}
          {film.fall !== null && (
            <button type="button" onClick={() => film.playFall()}>
              {text.slowFall}
            </button>
          )}
        </div>
      </div>
      <nav class="tools">
        {stored && (
          <>
            <SaveButton {...stored} />
            <Link to={tableAddress(stored.code)}>{text.toTable}</Link>
          </>
        )}
        <Link to="/">{home}</Link>
      </nav>
      <PassingNotice />
    </main>
  );
}

function caption({ steps, players }: Replay, number: number): string {
  const { news, result, replay } = words.value;
  const step = steps[number - 1];
  if (!step) return replay.beginning;
  const [player, part] = [nameOf(players, step.seat), step.move.charAt(1).toUpperCase()];
  const name = step.stand_in ? replay.standIn(player) : player;
  if (step.move === "fall") return result.lost(name);
  if (step.move.startsWith("=")) return news.named(name, part);
  return step.move.startsWith("^")
    ? news.stacked(name, part)
    : news.took(name, blockName(step.block ?? ""));
}
