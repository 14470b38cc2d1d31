// The tower as a list of levels. Keyboards and screen readers use it; without WebGL everyone does.

import { useEffect, useRef } from "preact/hooks";
import { blockName, words } from "../../../../i18n/words";
import type { GestureSender } from "../../../../input/gestureSender";
import { firstChoice } from "../../../../state/moment";
import { placeOf } from "../../../../state/turn";
import { BlockPicture } from "../../../components/pictures";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";

export function FlatTower({ session, room, game, sender }: InGame & { sender: GestureSender }) {
  const { view } = usePage();
  const { tower, hand: text } = words.value;
  const list = useRef<HTMLOListElement>(null);
  const selected = session.selected.value;
  const choosing = session.myTurn.value && game.matches.length > 0;
  const hinted = session.advice.value?.block;
  const entry =
    firstChoice(game.matches, selected, session.inHand.value) ??
    game.layout.flat().find((block) => block !== null);
  useEffect(() => {
    list.current?.querySelector(".flat .hinted")?.scrollIntoView({ block: "nearest" });
  }, [hinted]);

  const press = (block: number) => {
    if (game.matches.includes(block)) session.selected.value = block;
    sender.press(block);
  };
  const button = (block: number) => {
    const [kind, feel] = [game.blocks[block] ?? "", game.feels[block]];
    const match = room.stage === "play" && game.matches.includes(block);
    const fatal = game.fatal.includes(block);
    const notes = [
      blockName(kind),
      match && tower.match,
      fatal && tower.fatal,
      feel && text.feels[feel],
    ];
    return (
      <button
        key={block}
        type="button"
        class={`${match ? "match" : ""} ${block === (session.inHand.value ?? selected) ? "chosen" : ""} ${block === hinted ? "hinted" : ""}`}
        data-block={block}
        data-repeats={room.settings.physics || undefined}
        data-fatal={fatal || undefined}
        data-feel={feel}
        tabIndex={block === entry ? 0 : -1}
        aria-label={`${placeOf(game, block)}: ${notes.filter(Boolean).join(", ")}`}
        onFocus={() => {
          if (match && choosing) session.selected.value = block;
        }}
        onClick={() => press(block)}
      >
        <BlockPicture block={kind} />
        {feel && <span class={`feel ${feel}`}>{text.feels[feel]}</span>}
      </button>
    );
  };
  return (
    <section class={`flat-tower ${game.loser === null ? "" : "fallen"}`} aria-label={tower.title}>
      {!view.renderer && <p class="soft">{tower.noWebGL}</p>}
      <ol ref={list} reversed>
        {game.layout
          .map((slots, level) => (
            <li key={level}>
              <span class="level" aria-hidden="true">
                {level + 1}
              </span>
              <span class="unseen">{tower.level(level + 1)}</span>
              {slots.map((block, slot) =>
                block === null ? (
                  <span key={`gap ${slot}`} class="gap">
                    {"ABC"[slot]}
                    <span class="unseen">: {tower.empty}</span>
                  </span>
                ) : (
                  button(block)
                ),
              )}
            </li>
          ))
          .reverse()}
      </ol>
    </section>
  );
}
