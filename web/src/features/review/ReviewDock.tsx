// "Where did it go wrong?": the takes of a game one by one, with what the solver found.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { blockName, explain, nameOf } from "../../i18n/words";
import { prefersReducedMotion } from "../../platform/reducedMotion";
import type { Finding, Review } from "../../protocol/types";
import { ME } from "../../state/progress/players";
import { Button, IconButton, type Playback, useAnswer, useArrival, useNewTable } from "../../ui";
import { scoringLike } from "../formats/formats";
import { ReviewChart } from "./ReviewChart";
import { words } from "./words";
import "./review.css";

export const reviewTitle = ({ cooperative }: { cooperative: boolean }): string =>
  cooperative ? words.value.titles.lookBack : words.value.titles.review;

export function ReviewDock({ playback, ask }: { playback: Playback; ask(): Promise<Review> }) {
  const { review: text, connection } = words.value;
  const { answer, refusal, retry } = useAnswer(ask);
  useArrival(answer ?? refusal);
  // A finding names whoever is to blame.
  const blameless = playback.timeline.replay.cooperative && { findings: [] };
  if (answer?.points.length)
    return <Takes playback={playback} review={{ ...answer, ...blameless }} />;
  return (
    <div class="dock">
      <p class="tip" role="status">
        {refusal ? explain(refusal) : answer ? text.nothing : text.thinking}
      </p>
      {refusal && <Button data-first label={connection.retry} onClick={retry} />}
    </div>
  );
}

function Takes({ playback, review }: { playback: Playback; review: Review }) {
  const { review: text, steps } = words.value;
  const { replay } = playback.timeline;
  const { points, findings, physics } = review;
  const open = useNewTable();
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
  const seats = replay.players.map((_, seat) => (seat === mine ? ME : { bot: "hard" as const }));
  const tryIt = () => open({ position: point.position, physics, seats, ...scoringLike(replay) });
  const label = seats.length > 1 ? text.tryAs(nameOf(replay.players, mine)) : text.tryIt;
  return (
    <div class="dock reviewing">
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
          <IconButton icon="previous" label={steps.previous} onClick={() => choose(at.value - 1)} />
          <IconButton icon="next" label={steps.next} onClick={() => choose(at.value + 1)} />
          {marks.length > 0 && (
            <IconButton
              icon="flag"
              label={text.nextMark}
              onClick={() => choose(marks.find((mark) => mark > at.value) ?? marks[0] ?? 0)}
            />
          )}
        </span>
        <Button class="main grow" data-first label={label} onClick={tryIt} />
      </div>
    </div>
  );
}

function betterText(move: string | null, block: string | null): string {
  const { review } = words.value;
  if (!move) return "";
  if (block) return review.betterTake(blockName(block), Number.parseInt(move, 10));
  return (move.startsWith("=") ? review.betterColour : review.betterSlot)(
    move.slice(1).toUpperCase(),
  );
}
