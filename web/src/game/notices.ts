// What the page tells the player: a passing notice on screen, and lines for a screen reader.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  detail?: string;
  /** A block to picture beside it. */
  block?: string;
  mood?: "trouble" | "action";
  /** It explains a rule, so it gets its full time. This replaces `text` once play has moved on. */
  rule?: string;
}

export const notice = signal<Notice | null>(null);
export const spoken = signal<{ id: number; text: string }[]>([]);

let waiting: Notice[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let lines = 0;

const wordsOf = ({ text, detail }: Notice) => `${text} ${detail ?? ""}`;

export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-5), { id: lines++, text }];
}

/** Shown at once. A rule that it interrupts is shown again afterwards. */
export function notify(shown: Notice): void {
  const interrupted = notice.peek();
  if (interrupted?.rule) waiting.unshift(interrupted);
  announce(wordsOf(shown));
  show(shown);
}

/** News of the game, which waits while a rule is being read. */
export function report(news: Notice): void {
  announce(wordsOf(news));
  if (notice.peek()?.rule || waiting.length) waiting.push(news);
  else show(news);
}

/** Play has moved on, and only rules are still true. */
export function outdateNotices(): void {
  const aged = (each: Notice) => (each.rule ? [{ ...each, text: each.rule }] : []);
  const shown = notice.peek();
  waiting = waiting.flatMap(aged);
  if (shown?.rule) notice.value = { ...shown, text: shown.rule };
  else showNext();
}

export function clearNotice(): void {
  waiting = [];
  showNext();
}

/** News of a game does not follow the player out of it. */
export function dropNews(): void {
  waiting = [];
  if (notice.peek()?.block) showNext();
}

function showNext(): void {
  show(waiting.shift() ?? null);
}

function show(shown: Notice | null): void {
  notice.value = shown;
  clearTimeout(timer);
  // Long enough for a child to read.
  if (shown) timer = setTimeout(showNext, 2_200 + 65 * wordsOf(shown).length);
}
