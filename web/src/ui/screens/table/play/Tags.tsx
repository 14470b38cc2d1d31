// Labels that follow things in the 3D view. The announcer says the same things aloud.

import type { ComponentChildren } from "preact";
import { nameOf, words } from "../../../../i18n/words";
import type { InputContext } from "../../../../input/context";
import type { Point } from "../../../../input/pointerPaths";
import type { Session } from "../../../../state/session";
import { feelOf } from "../../../../state/turn";
import { SEAT_PAINT } from "../../../../view/blockArt";
import { besideTower } from "../../../../view/labelPlaces";
import { centreOf } from "../../../../view/poses";
import { BlockPicture, Icon } from "../../../components/pictures";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";

export function Tags({ session, room, game, input }: InGame & { input: InputContext }) {
  const { view, viewStatus } = usePage();
  const { dragPoint, aimedSlot } = input;
  viewStatus.drawn.value;
  const { picker } = view;
  const [phase, inHand, mine] = [session.phase.value, session.inHand.value, session.myTurn.value];
  const held = game.blocks[inHand ?? -1];
  const pulling = phase === "pull" && room.settings.physics && game.held === null;
  const hinted = session.advice.value?.block ?? null;
  const carried = dragPoint.value && game.blocks[session.touched.value ?? -1];
  const paint = SEAT_PAINT[room.seats[game.to_move]?.colour ?? "silver"];
  const gripped = inHand !== null && held && (pulling || !mine) ? inHand : null;
  const felt = game.loser === null ? Object.keys(game.feels).map(Number) : [];
  const labels = besideTower(view, [...new Set(gripped === null ? felt : [gripped, ...felt])]);
  return (
    <div class="tags" aria-hidden="true" style={{ "--paint": paint }}>
      {labels.map(({ block, side, ...at }) => {
        const [kind = "", feel] = [game.blocks[block], game.feels[block]];
        const latest = block === session.lastFelt.value;
        return block === gripped && (pulling || !feel) ? (
          <Tag key={block} at={at} class={`grip ${side}`}>
            {!mine && <bdi>{nameOf(room.seats, game.to_move)}</bdi>}
            {pulling && <LiveMeter session={session} />}
          </Tag>
        ) : (
          feel && (
            <Tag key={block} at={at} class={`${latest ? "feel" : "pips"} ${feel} ${side}`}>
              <BlockPicture block={kind} />
              {latest ? `${PIPS[feel]} ${words.value.hand.feels[feel]}` : PIPS[feel]}
            </Tag>
          )
        );
      })}
      {inHand !== null && !mine && <HandTag block={inHand} />}
      {hinted !== null && !dragPoint.value && <HintTag block={hinted} />}
      {mine &&
        (phase === "place" || phase === "carry") &&
        Object.entries(game.spots).map(([slot, spot]) => (
          <Tag
            key={slot}
            at={picker.nearEnd(spot, 0, 0.2)}
            class={slot === aimedSlot.value ? "slot aimed" : "slot"}
          >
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

/** A ring round the block's end, and an arrow to it from beside the tower. */
function HintTag({ block }: { block: number }) {
  const { view, viewStatus } = usePage();
  viewStatus.drawn.value;
  const { picker, poses } = view;
  const end = picker.nearEnd(poses, block);
  const axis = picker.project(centreOf(poses, block).setX(0).setZ(0)).x;
  return (
    <Tag at={end} class={`hinted ${end.x < axis ? "left" : "right"}`}>
      <Icon name="arrow" />
    </Tag>
  );
}

const PIPS = { loose: "•", snug: "••", tight: "•••" };

/** The mover's hand, pinching the block's end from outside the tower. */
function HandTag({ block }: { block: number }) {
  const { view, viewStatus } = usePage();
  viewStatus.drawn.value;
  const { picker, poses, orbit } = view;
  const [end, beyond] = [picker.nearEnd(poses, block), picker.nearEnd(poses, block, 2)];
  return (
    <Tag at={end} class={`mitten ${beyond.x < end.x ? "left" : "right"}`}>
      <svg viewBox="0 0 100 70" width={4.6 * orbit.pixelsPerCm} aria-hidden="true">
        <path d="M84 26Q70 6 46 5Q26 4 8 12Q1 16 4 21Q7 25 14 23Q30 17 40 22Q46 27 45 36Q43 46 32 48Q22 49 13 47Q5 46 4 52Q4 58 12 60Q40 70 62 64Q74 61 82 56Z" />
        <rect x="78" y="21" width="18" height="41" rx="6" />
      </svg>
    </Tag>
  );
}

function Tag(props: { at: Point; class: string; children: ComponentChildren }) {
  const [x, y] = [props.at.x, props.at.y].map((part) => `${Math.round(part)}px`);
  return (
    <div class={`tag ${props.class}`} style={{ "--x": x, "--y": y }}>
      {props.children}
    </div>
  );
}

/** How hard the block is to move, and whether the tower is coming along. */
export function LiveMeter({ session }: { session: Session }) {
  const { hand } = words.value;
  const { resistance = 0, warning = false } = session.frame.value ?? {};
  const feel = feelOf(resistance, session.measures.value);
  return (
    <span class={`meter ${feel} ${warning ? "warning" : ""}`}>
      <strong>{warning ? hand.warning : resistance ? hand.feels[feel] : hand.resistance}</strong>
      <span class="bar" style={{ "--part": resistance }} />
    </span>
  );
}
