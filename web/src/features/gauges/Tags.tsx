// Labels that follow things in the 3D view. The announcer says the same things aloud.

import type { ComponentChildren } from "preact";
import { nameOf } from "../../i18n/words";
import type { TableInput } from "../../input/hands";
import type { InGame, Session } from "../../state/session";
import { feelOf, testResults } from "../../state/turn";
import { BlockPicture, seatStyle, usePage } from "../../ui";
import { besideTower, slotLetters } from "../../view/labelPlaces";
import { Rings, Tag } from "../board/Tag";
import { words } from "./words";
import "./Tags.css";

const PIPS = { loose: 1, snug: 2, tight: 3 };
const PANELS =
  ".prompt, .asides > *, .tools button, .corner, .lean, .seats li > *, .notice, .dock > *";

export function Tags({ session, room, game, input }: InGame & { input: TableInput }) {
  const { picker, poses, pixelsPerCm } = usePage().stage.seen;
  const { dragPoint, aimedSlot } = input;
  const [phase, inHand, mine] = [session.phase.value, session.inHand.value, session.myTurn.value];
  const pulling = phase === "pull" && room.settings.physics && game.held === null;
  const carried = dragPoint.value && game.blocks[session.touched.value ?? -1];

  const results = game.loser === null ? testResults(game) : {};
  const gripped = inHand !== null && (pulling || (!mine && !results[inHand])) ? inHand : null;
  const labelled = gripped ?? session.lastFelt.value;
  const result = results[labelled ?? -1];
  const alarm = pulling && (session.warning.value || game.fatal.includes(inHand ?? -1));
  const style = { ...seatStyle(room.seats[game.to_move]), "--cm": `${pixelsPerCm.toFixed(1)}px` };
  return (
    <div class="tags" aria-hidden="true" style={style}>
      {!dragPoint.value && !pulling && (
        <Rings
          hinted={session.advice.value?.block ?? null}
          chosen={mine && game.held === null ? session.selected.value : null}
          labelled={result ? labelled : null}
        />
      )}
      {Object.entries(results).map(
        ([block, each]) =>
          Number(block) !== gripped && (
            <Tag key={block} at={picker.nearEnd(poses, Number(block))} class={`pips ${each}`}>
              {each === "fatal"
                ? "!"
                : Array.from({ length: PIPS[each] }, (_, at) => <i key={at} />)}
            </Tag>
          ),
      )}
      {gripped !== null && (
        <Label
          block={gripped}
          gripped
          class={`grip ${mine ? "" : "theirs"} ${alarm ? "alarm" : ""}`}
        >
          {!mine && <bdi>{nameOf(room.seats, game.to_move)}</bdi>}
          {pulling && <LiveMeter session={session} />}
        </Label>
      )}
      {gripped === null && labelled !== null && result && (
        <Label block={labelled} class={result}>
          {words.value.hand.feels[result]}
        </Label>
      )}
      {inHand !== null && !mine && <HandTag block={inHand} />}
      {mine &&
        (phase === "place" || phase === "carry") &&
        slotLetters(picker, game.spots).map(({ slot, at }) => (
          <Tag key={slot} at={at} class={slot === aimedSlot.value ? "slot aimed" : "slot"}>
            {slot.toUpperCase()}
          </Tag>
        ))}
      {dragPoint.value && carried && !pulling && (
        <Tag at={dragPoint.value} class="carried">
          <BlockPicture block={carried} />
        </Tag>
      )}
    </div>
  );
}

interface LabelProps {
  block: number;
  gripped?: boolean;
  class: string;
  children: ComponentChildren;
}

/** Beside the tower. It is placed by its greatest size, so that new words do not make it jump. */
function Label({ block, gripped = false, ...tag }: LabelProps) {
  const { seen } = usePage().stage;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const size = { width: 6.2 * rem, height: (gripped ? 4.2 : 1.9) * rem };
  const panels = [...document.querySelectorAll(PANELS)].map((each) => each.getBoundingClientRect());
  const at = besideTower(seen, { block, gripped, ...size }, panels);
  const end = seen.picker.nearEnd(seen.poses, block);
  return (
    <>
      {!gripped && (
        <svg class={`leader ${tag.class}`} aria-hidden="true">
          <line x1={at.x} y1={at.y} x2={end.x} y2={end.y + seen.pixelsPerCm * 1.2} />
        </svg>
      )}
      <Tag at={at} class={`${gripped ? "" : "feel"} ${tag.class} ${at.side}`}>
        {tag.children}
      </Tag>
    </>
  );
}

/** The mover's hand, pinching the block's end from outside the tower. */
function HandTag({ block }: { block: number }) {
  const { picker, poses, pixelsPerCm } = usePage().stage.seen;
  const [end, beyond] = [picker.nearEnd(poses, block), picker.nearEnd(poses, block, 2)];
  return (
    <Tag at={end} class={`mitten ${beyond.x < end.x ? "left" : "right"}`}>
      <svg viewBox="0 0 100 70" width={4.6 * pixelsPerCm} aria-hidden="true">
        <path d="M84 26Q70 6 46 5Q26 4 8 12Q1 16 4 21Q7 25 14 23Q30 17 40 22Q46 27 45 36Q43 46 32 48Q22 49 13 47Q5 46 4 52Q4 58 12 60Q40 70 62 64Q74 61 82 56Z" />
        <rect x="78" y="21" width="18" height="41" rx="6" fill="#fff" />
      </svg>
    </Tag>
  );
}

/** How hard the block is to move, and whether the tower is coming along. */
export function LiveMeter({ session }: { session: Session }) {
  const { hand } = words.value;
  const { resistance = 0, warning = false } = session.frame.value ?? {};
  const fatal = session.game.value?.fatal.includes(session.inHand.value ?? -1);
  const feel = fatal ? "fatal" : feelOf(resistance, session.measures.value);
  const told = resistance || fatal ? hand.feels[feel] : hand.resistance;
  return (
    <span class={`meter ${feel} ${warning ? "warning" : ""}`}>
      <strong>{warning ? hand.warning : told}</strong>
      <span class="bar" style={{ "--part": resistance }} />
    </span>
  );
}
