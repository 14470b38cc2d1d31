import { addressOf } from "../../net/address";
import { MARKS } from "../../protocol/constants";
import type { Progress, RoomView } from "../../protocol/types";
import { dayNumber, today } from "../../state/progress/days";
import type { AtTable } from "../../state/session";
import { usePage, useProgress } from "../../ui";
import { ShareButton } from "../share/ShareButton";
import { words } from "./words";
import "./daily.css";

const PLACES = { gold: 1, silver: 2, bronze: 3 };
const MEDALS = { gold: "🥇", silver: "🥈", bronze: "🥉" };

/** A first try that counts, and the way to share it. */
export function DailyScore({ progress, day }: { progress: Progress | null; day: string }) {
  const { daily } = words.value;
  const { blocks = null, medal, table, round } = progress?.days[day] ?? {};
  if (!progress || blocks === null) return null;
  return (
    <div class="row daily-score">
      {medal && (
        <span class={`medal ${medal}`} aria-hidden="true">
          {PLACES[medal]}
        </span>
      )}
      <p class="grow">
        {medal && <strong>{daily.medals[medal]}</strong>} {daily.score(blocks)}
      </p>
      <ShareButton
        text={shareText(progress, day)}
        game={table && round ? { code: table, round } : undefined}
        address={addressOf("day", { name: day })}
      />
    </div>
  );
}

/** It tells how far the player got, and nothing of the tower. Only today has a streak. */
export function shareText(
  { days, streak }: Pick<Progress, "days" | "streak">,
  day: string,
): string {
  const { daily } = words.value;
  const [blocks, medal] = [days[day]?.blocks ?? 0, days[day]?.medal];
  const filled = Math.min(10, Math.floor((10 * blocks) / MARKS.par));
  return [
    `Stacko ${daily.number(dayNumber(day))} ${medal ? MEDALS[medal] : ""}`.trim(),
    daily.score(blocks) + (streak > 1 && day === today() ? ` · ${daily.streak(streak)}` : ""),
    "🟩".repeat(filled) + "⬜".repeat(10 - filled),
  ].join("\n");
}

/** At the end of a game on a day's tower. */
export function DailyResult({ session, room }: AtTable) {
  if (!room.daily || !session.isMe(0)) return null;
  if (!room.first_try) return <p>{words.value.daily.practice}</p>;
  return <FirstTry day={room.daily} player={room.seats[0]?.player} />;
}

function FirstTry({ day, player }: { day: string; player?: string | null }) {
  const progress = useProgress();
  if (!progress || progress.player.id !== player) return null;
  if (progress.days[day]?.hinted) return <p>{words.value.daily.hinted}</p>;
  return <DailyScore progress={progress} day={day} />;
}

export function DailyTally({ room }: { room: RoomView }) {
  const { daily, titles } = words.value;
  if (!room.daily) return null;
  return (
    <>
      <strong>{titles.daily}</strong>
      {room.settings.physics && <span>{daily.par}</span>}
    </>
  );
}

/** A streak that is worth keeping up, for the way to the daily. */
export function useDailyNote(): string {
  const streak = usePage().players.progress.value?.streak ?? 0;
  return streak > 1 ? words.value.daily.streak(streak) : "";
}
