// Keeps the focus on the next thing to do in a game, or on the prompt when there is nothing.

import { useEffect, useRef } from "preact/hooks";
import { firstChoice, type Moment } from "../../state/moment";
import type { InGame } from "../../state/session";
import { usePage } from "../../ui";

const find = (selector: string) => document.querySelector<HTMLElement>(`.play ${selector}`);

export function useTurnFocus({ session, game }: InGame, moment: Moment): void {
  const { byKeyboard } = usePage().hands;
  const [selected, advice] = [session.selected.value, session.advice.value];
  const task = `${moment} ${moment === "take" ? `${game.position} ${selected}` : advice?.move}`;
  const served = useRef("");
  useEffect(() => {
    const active = document.activeElement;
    if (document.querySelector("dialog[open]") || active?.matches("input, select")) return;
    const lost = !active || active === document.body;
    if (task === served.current && !lost) return;
    served.current = task;
    const choosing = moment === "take" && (byKeyboard.peek() || selected !== null);
    const block = choosing ? firstChoice(game, selected, session.inHand.peek()) : undefined;
    if (block !== undefined) session.selected.value = block;
    const button =
      find(".dock .hinted") ?? find(".dock [data-first]") ?? find(".offer [data-first]");
    const next = block === undefined ? button : find(`[data-block="${block}"]`);
    const stale = moment !== "take" && active?.matches("[data-block]");
    if (next) next.focus();
    else if (lost || stale) find(".prompt h1")?.focus();
  });
}
