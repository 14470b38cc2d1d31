import { PAGES } from "../../protocol/constants";
import type { RoomView } from "../../protocol/types";
import { dayNumber } from "../../state/progress/days";
import { counts, type FirstTry, type Medal, medalOf } from "../../state/progress/progress";
import type { AtTable } from "../../state/session";
import { Link, usePage, useToday } from "../../ui";
import { ShareButton } from "../share/ShareButton";
import { usePar } from "./par";
import { words } from "./words";
import "./daily.css";

const PLACES = { gold: 1, silver: 2, bronze: 3 };

/** A finished first try, and the way to share it. */
export function DailyScore({ day, first }: { day: string; first: FirstTry }) {
  const { progress, visits } = usePage();
  const { daily } = words.value;
  const par = progress.par(day);
  const medal = medalOf(first.blocks, par);
  return (
    <div class="row daily-score">
      {medal && (
        <span class={`medal ${medal}`} aria-hidden="true">
          {PLACES[medal]}
        </span>
      )}
      <p class="grow">
        {medal && <strong>{daily.medals[medal]}</strong>} {daily.score(first.blocks, par)}
      </p>
      <ShareButton
        text={shareText(day, first, par, progress.streak())}
        game={visits.tokenFor(first.code) ? first : undefined}
      />
    </div>
  );
}

const MEDALS: Record<Medal, string> = { gold: "🥇", silver: "🥈", bronze: "🥉" };

/** It tells how far the player got, and nothing of the tower. */
function shareText(day: string, first: FirstTry, par: number, streak: number): string {
  const { daily } = words.value;
  const medal = medalOf(first.blocks, par);
  const filled = Math.min(10, Math.floor((10 * first.blocks) / par));
  return [
    `Stacko ${daily.number(dayNumber(day))} ${medal ? MEDALS[medal] : ""}`.trim(),
    [daily.score(first.blocks, par), streak > 1 && first.onTheDay && daily.streak(streak)]
      .filter(Boolean)
      .join(" · "),
    par > 0 && "🟩".repeat(filled) + "⬜".repeat(10 - filled),
  ]
    .filter(Boolean)
    .join("\n");
}

/** At the end of a game on a day's tower. */
export function DailyResult({ session, room }: AtTable) {
  const { progress } = usePage();
  const { daily } = words.value;
  if (!room.daily) return null;
  const first = progress.isFirstTry(room) ? progress.firstTry(room.daily) : null;
  const why = first?.hinted ? daily.hinted : daily.practice;
  return counts(first) ? (
    <DailyScore day={room.daily} first={first} />
  ) : (
    session.isMe(0) && <p>{why}</p>
  );
}

export function DailyTally({ room }: { room: RoomView }) {
  const { daily, titles } = words.value;
  const par = usePar(room.settings.physics ? room.daily : null);
  return (
    <>
      {room.daily && <strong>{titles.daily}</strong>}
      {par > 0 && <span>{daily.parOnly(par)}</span>}
    </>
  );
}

export function DailyLink() {
  const { daily, titles } = words.value;
  const [streak, day] = [usePage().progress.streak(), useToday()];
  const about = streak > 1 ? daily.streak(streak) : daily.number(dayNumber(day));
  return <Link to={PAGES.daily} label={titles.daily} about={about} />;
}
