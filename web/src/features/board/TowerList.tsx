// The tower as a list of levels. Keyboards and screen readers use it; without WebGL everyone does.

import { useEffect, useRef } from "preact/hooks";
import { placeText } from "../../i18n/moves";
import { blockName, words } from "../../i18n/words";
import type { GameView } from "../../protocol/types";
import { testResults } from "../../state/turn";
import { BlockPicture, Button, usePage } from "../../ui";
import "./TowerList.css";

interface TowerListProps {
  game: Pick<GameView, "blocks" | "layout" | "fatal"> &
    Partial<Pick<GameView, "feels" | "loser" | "trial">>;
  matches: number[];
  hinted?: number | null;
  chosen?: number | null;
  /** What a twist has made of these blocks. */
  marked?: { blocks: number[]; name: "gold" | "iron" };
  /** In the dark, the blocks that can be seen. */
  lit?: number[] | null;
  /** The levels that rest on this block shake. */
  needed?: number;
  /** Where arrow keys reach the rest, the one block that Tab stops at. Else it stops at each match. */
  entry?: number | null;
  /** Quick presses of one block are meant. */
  repeats?: boolean;
  onPress(block: number): void;
  onFocus?(block: number): void;
}

export function TowerList(props: TowerListProps) {
  const { game, matches, hinted, chosen, entry, repeats, onPress, onFocus } = props;
  const { stage } = usePage();
  const { tower, hand: text } = words.value;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector(".flat .hinted")?.scrollIntoView({ block: "nearest" });
  }, [hinted]);

  const results = testResults(game);
  const { needed } = props;
  const shakenOver =
    needed === undefined ? Infinity : game.layout.findIndex((slots) => slots.includes(needed));
  const button = (block: number) => {
    const unlit = props.lit?.includes(block) === false;
    const [kind, feel] = [game.blocks[block] ?? "", results[block]];
    const [match, fatal] = [matches.includes(block), game.fatal.includes(block)];
    const { gold = [], sleepers = [] } = game.trial?.trial ?? {};
    const ofTrial = gold.includes(block) ? "gold" : sleepers.includes(block) ? "asleep" : undefined;
    const mark = props.marked?.blocks.includes(block) ? props.marked.name : ofTrial;
    const notes = [
      unlit ? tower.unlit : blockName(kind),
      mark && tower[mark],
      match && tower.match,
      fatal && tower.fatal,
      feel && !fatal && text.feels[feel],
    ];
    return (
      <Button
        key={block}
        class={`${match ? "match" : ""} ${block === chosen ? "chosen" : ""} ${block === hinted ? "hinted" : ""}`}
        data-block={block}
        data-repeats={repeats || undefined}
        data-fatal={fatal || undefined}
        data-feel={feel}
        data-mark={mark}
        data-unlit={unlit || undefined}
        tabIndex={(entry === undefined ? match : block === entry) ? 0 : -1}
        aria-label={`${placeText(game, block)}: ${notes.filter(Boolean).join(", ")}`}
        onFocus={() => onFocus?.(block)}
        onClick={() => onPress(block)}
      >
        <BlockPicture block={kind} />
        {feel && <span class={`feel ${feel}`}>{text.feels[feel]}</span>}
      </Button>
    );
  };
  return (
    <section class={`flat-tower ${game.loser == null ? "" : "fallen"}`} aria-label={tower.title}>
      {!stage.supported && <p class="soft">{tower.noWebGL}</p>}
      <ol ref={list} reversed style={{ "--levels": game.layout.length }}>
        {game.layout
          .map((slots, level) => (
            <li key={level} class={level > shakenOver ? "shaken" : undefined}>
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
