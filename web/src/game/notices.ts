// What the page tells the player: a passing notice on screen, and lines for a screen reader.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  detail?: string;
  /** A block to picture beside it. */
  block?: string;
  mood?: "trouble" | "action";
}

export const notice = signal<Notice | null>(null);
export const spoken = signal<{ id: number; text: string }[]>([]);

let timer = 0;
let lines = 0;

export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-5), { id: lines++, text }];
}

export function notify(shown: Notice): void {
  const text = `${shown.text} ${shown.detail ?? ""}`;
  notice.value = shown;
  announce(text);
  clearTimeout(timer);
  // Long enough for a child to read.
  timer = setTimeout(clearNotice, 2_200 + 65 * text.length);
}

export function clearNotice(): void {
  notice.value = null;
}
