// "Where did it go wrong?": the takes of a game one by one, with what the solver found.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { blockName, explain, nameOf, words } from "../../../i18n/words";
import { prefersReducedMotion } from "../../../platform/reducedMotion";
import type { Finding, Replay, Review } from "../../../protocol/types";
import type { Playback } from "../../../replay/playback";
import { IconButton } from "../../components/pictures";
import { useAnswer } from "../../hooks/answer";
import { useArrival } from "../../hooks/focus";
import { useNewTable } from "../../hooks/newTable";
import { ReviewChart } from "./ReviewChart";

interface ReviewProps {
  replay: Replay;
  playback: Playback;
}

export function ReviewDock({ ask, ...props }: ReviewProps & { ask(): Promise<Review> }) {
  const { review: text, connection } = words.value;
  const { answer, refusal, retry } = useAnswer(ask);
  useArrival(answer ?? refusal);
  if (answer?.points.length) return <Takes {...props} review={answer} />;
  return (
    <div class="dock">
      <p class="tip" role="status">
        {refusal ? explain(refusal) : answer ? text.nothing : text.thinking}
      </p>
      {refusal && (
        <button type="button" data-first onClick={retry}>
          {connection.retry}
        </button>
      )}
    </div>
  );
}

function Takes({ replay, playback, review }: ReviewProps & { review: Review }) {
  const { review: text, replay: replayText } = words.value;
  const { points, findings, physics } = review;
  const { me, open } = useNewTable();
  const indexOf = ({ step }: Finding) => points.findIndex((point) => point.step === step);
  const turning = findings.find(({ kind }) => kind === "turning_point") ?? findings[0];
  const at = useSignal(turning ? indexOf(turning) : points.length - 1);
  const point = points[at.value] ?? points[0];
  const choose = (index: number) => (at.value = Math.max(0, Math.min(points.length - 1, index)));
  useEffect(() => {
    const [from = 0, until = 0] = [-2, -1].map((back) => playback.moves[(point?.step ?? 0) + back]);
    // The last seconds of a take are the pull itself. What came before was testing.
    playback.play(prefersReducedMotion() ? until : Math.max(from, until - 3_000), until);
  }, [point]);
  if (!point) return null;

  const found = findings.filter(({ step }) => step === point.step);
  const marks = [...new Set(findings.map(indexOf))];
  const told = text.point(
    nameOf(replay.players, point.seat),
    point.safe,
    physics ? Math.round(point.sway) : null,
  );
  const mine = found[0]?.seat ?? point.seat;
  const seats = replay.players.map((_, seat) => (seat === mine ? me : { bot: "hard" as const }));
  return (
    <div class="dock reviewing">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div class="card findings" aria-live="polite" tabIndex={0}>
        {found.map(({ kind, seat, proved, better, better_block }, index) => (
          <p key={kind}>
            <span class={proved ? "proved" : "estimate"}>
              {proved ? text.proved : text.estimate}
            </span>{" "}
            {(proved || kind !== "turning_point" ? text[kind] : text.likelyTurn)(
              nameOf(replay.players, seat),
            )}{" "}
            {!found.slice(index + 1).some((later) => later.better === better) &&
              betterText(better, better_block)}
          </p>
        ))}
        <p class="soft">
          {told}{" "}
          {physics
            ? found.some(({ kind }) => kind === "missed_win") && text.assumes
            : point.step < (review.proved_from ?? Number.POSITIVE_INFINITY) && text.unproved}
        </p>
      </div>
      <ReviewChart review={review} at={at.value} told={told} onChoose={choose} />
      <div class="row">
        <span class="row" data-repeats>
          <IconButton
            icon="previous"
            label={replayText.previous}
            onClick={() => choose(at.value - 1)}
          />
          <IconButton icon="next" label={replayText.next} onClick={() => choose(at.value + 1)} />
          {marks.length > 0 && (
            <IconButton
              icon="flag"
              label={text.nextMark}
              onClick={() => choose(marks.find((mark) => mark > at.value) ?? marks[0] ?? 0)}
            />
          )}
        </span>
        <button
          type="button"
          class="main grow"
          data-first
          onClick={() => open({ position: point.position, physics, seats })}
        >
          {text.tryIt}
        </button>
      </div>
    </div>
  );
}

function betterText(move: string | null, block: string | null): string {
  const { review } = words.value;
  if (!move) return "";
  if (block) return review.betterTake(blockName(block), move.toUpperCase());
  return (move.startsWith("=") ? review.betterColour : review.betterSlot)(
    move.slice(1).toUpperCase(),
  );
}
