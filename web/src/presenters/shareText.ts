import { words } from "../i18n/words";
import { dayNumber } from "../state/progress/days";
import { type FirstTry, type Medal, medalOf } from "../state/progress/progress";

export const MEDALS: Record<Medal, string> = { gold: "🥇", silver: "🥈", bronze: "🥉" };

/** It tells how far the player got, and nothing of the tower. */
export function shareText(day: string, first: FirstTry, par: number, streak: number): string {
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
