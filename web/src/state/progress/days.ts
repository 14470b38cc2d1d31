// Dates as "2026-12-24". The arithmetic is in UTC, where every day has 24 hours.

import { FIRST_DAY } from "../../protocol/constants";

const DAY = 86_400_000;
const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

/** By the player's own clock. */
export function today(): string {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (day: string, days: number): string => dayAt(Date.parse(day) + days * DAY);
export const dayNumber = (day: string): number =>
  (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY + 1;

/** The day in a link, or else today. Its sender's clock may be a day ahead. */
export function linkedDay(named: string, now: string): string {
  const real = named >= FIRST_DAY && Date.parse(named) > 0 && addDays(named, 0) === named;
  return real && named <= addDays(now, 1) ? named : now;
}

/** Monday is 0. */
export const weekday = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export function daysOfMonth(day: string): string[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, at) => addDays(`${month}01`, at)).filter((each) =>
    each.startsWith(month),
  );
}

export const dayInWords = (
  day: string,
  language: string | undefined,
  parts: Intl.DateTimeFormatOptions,
) => new Date(day).toLocaleDateString(language, { ...parts, timeZone: "UTC" });
